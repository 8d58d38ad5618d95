//! Hangman with the built-in categories.

mod board;
mod dealer;
mod figure;

use leptos::prelude::*;

pub(super) use self::board::{HangmanBoard, clue_from, title_of};
use self::dealer::Dealer;
use super::shared::{Cabinet, MainButton, Phase, Score};
use super::word::{RoundBar, WordDebrief, WordResult, WordShareButton};
use crate::rules::word::Category;
use crate::text::{self, say};
use crate::web::routes::Route;
use crate::web::ui::{Button, Link, LoadNews, Toggle};

#[component]
pub fn HangmanPage() -> impl IntoView {
    let dealer = Dealer::new();
    let (game, scene) = (dealer.game, dealer.game.scene);
    let on_letter = Callback::new(move |typed| dealer.guess(typed));
    let (play, fetch) = (move || dealer.play(), move || dealer.fetch());
    game.bind_keys(on_letter, play.into());

    let topic = move || text::word::category(dealer.category.get());
    let entries = move || dealer.entries().progress();
    let standing = view! { <Score streak=game.streak /> }.into_any();

    view! {
        <Cabinet game=Route::Hangman class="hangman" scene>
            <HangmanBoard game standing topic on_letter>
                <WordResult game also_needs=entries fetch_also=fetch>
                    <WordDebrief game />
                </WordResult>
                <Show when=move || scene.is(Phase::Idle)>
                    <Categories dealer />
                </Show>
                <Show when=move || !scene.is(Phase::Open)>
                    <div class="row">
                        <MainButton scene label=|| say!(game.play) on_press=play />
                        <Show when=move || scene.is(Phase::Over)>
                            <Button
                                label=say!(hangman.categories)
                                waiting=move || scene.is_holding_result()
                                on_press=move || dealer.clear()
                            />
                            <WordShareButton game clue=topic />
                        </Show>
                    </div>
                </Show>
                <Show when=move || scene.is(Phase::Open)>
                    <LoadNews
                        load=entries
                        while_pending=say!(hangman.hints_loading)
                        on_failure=say!(hangman.hints_failed)
                        retry=fetch
                    />
                </Show>
                <RoundBar game>
                    <Button label=say!(hangman.restart) on_press=move || dealer.restart() />
                    <Button label=say!(game.stop) on_press=move || game.stop(|| {}) />
                </RoundBar>
            </HangmanBoard>
        </Cabinet>
    }
}

#[component]
fn Categories(dealer: Dealer) -> impl IntoView {
    let choice = move |category: Category| {
        view! {
            <Toggle
                pressed=move || dealer.category.get() == category
                on_press=move || dealer.choose(category)
            >
                {text::word::category(category)}
            </Toggle>
        }
    };
    view! {
        <div class="categories" role="group" aria-label=say!(hangman.category)>
            {Category::ALL.into_iter().map(choice).collect_view()}
            <Link to=Route::Create class="button" />
        </div>
    }
}
