//! The home page: the main game.

mod extras;

use leptos::prelude::*;

use self::extras::Extras;
use super::shared::{Cabinet, MainButton, Phase, Scene, Score};
use super::word::{Keys, RoundBar, WordBoard, WordGame, WordResult};
use crate::play::decrypt::Decrypt;
use crate::rules::word::Level;
use crate::text::{self, say};
use crate::web::browser::random;
use crate::web::routes::Route;
use crate::web::state::{Saved, Shell};
use crate::web::ui::{Button, Link, Toggle};

#[component]
pub fn DecryptPage() -> impl IntoView {
    let Shell { store, words, .. } = Shell::get();
    let saved = store.open(Decrypt::of(words));
    let game = WordGame::new(saved);
    let (scene, extras) = (game.scene, Extras::new(game));
    let deal = move || {
        scene.clear_remark();
        saved.change(|decrypt| decrypt.deal(random::shuffle()));
    };
    let on_letter = Callback::new(move |typed| game.guess_or_deal(typed, &deal));
    game.bind_keys(on_letter, deal.into());

    let invitation = move || match scene.phase() {
        Phase::Idle if saved.read().is_new() => say!(decrypt.welcome),
        Phase::Idle => say!(decrypt.invitation),
        _ => say!(word.pick_a_letter),
    };

    let standing = view! { <Score streak=game.streak /> }.into_any();

    view! {
        <Cabinet game=Route::Decrypt class="decrypt" scene>
            <WordBoard game standing level=move || saved.read().level() invitation />
            <div class="controls">
                <WordResult
                    game
                    also_needs=move || extras.progress()
                    fetch_also=move || extras.fetch()
                    verdict=move || extras.verdict()
                >
                    {extras.debrief()}
                </WordResult>
                <Show when=move || !scene.is(Phase::Open)>
                    <Levels saved scene />
                    <div class="row">
                        <MainButton scene label=|| say!(game.play) on_press=deal />
                        <Show when=move || scene.is(Phase::Over)>{extras.share_button()}</Show>
                        <Link to=Route::Challenge class="button">
                            {say!(decrypt.set_a_word)}
                        </Link>
                    </div>
                </Show>
                <RoundBar game>
                    <Button label=say!(game.stop) on_press=move || game.stop(|| {}) />
                </RoundBar>
                <Show when=move || !scene.is(Phase::Over)>
                    <Keys round=game.round on_letter />
                </Show>
            </div>
        </Cabinet>
    }
}

#[component]
fn Levels(saved: Saved<Decrypt>, scene: Scene) -> impl IntoView {
    let choice = move |level: Level| {
        let choose = move || {
            if scene.may_go_on() {
                scene.clear_remark();
                saved.change(|decrypt| decrypt.choose_level(level));
            }
        };
        view! {
            <Toggle pressed=move || saved.read().level() == level on_press=choose>
                {text::game::level(level)}
                " "
                <small>{say!(decrypt.level_attempts, count = level.attempts())}</small>
            </Toggle>
        }
    };
    view! {
        <div class="choices" role="group" aria-label=say!(decrypt.level)>
            {Level::ALL.into_iter().map(choice).collect_view()}
        </div>
    }
}
