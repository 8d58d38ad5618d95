//! Hangman with the built-in categories.

use crate::play::WordTable;
use crate::web::routes::Route;
use crate::text::{sentences, word as said};
use crate::rules::word::Category;
use leptos::prelude::*;

use crate::web::components::{
    Button, Cabinet, HangmanBoard, Link, LoadNews, PlayButton, RoundBar, Score, ShareWord, Toggle,
    When, WordResult, each,
};
use crate::web::state::{Dealer, Phase, WordGame};

#[component]
pub fn Hangman() -> impl IntoView {
    let game = WordGame::new(WordTable::Hangman);
    let (turn, store) = (game.turn, game.app.store);
    let category = move || store.read().category();
    let dealer = Dealer::new(game);
    let on_letter = Callback::new(move |typed: char| dealer.guess(typed));
    let on_play = Callback::new(move |()| dealer.play());
    game.bind_keys(on_letter, on_play);

    let restart = move || {
        game.stop(move || {
            let parting =
                game.round.read().as_ref().map(|round| said::facts(round, game.streak(), None));
            dealer.play();
            if turn.is(Phase::Open) {
                turn.remark.set(sentences(&[&parting.unwrap_or_default(), "Here is a new word."]));
            }
        });
    };
    let clear = move || game.change(|progress| progress.clear_word(game.table));
    let standing = view! { <Score streak=move || game.streak() /> }.into_any();

    view! {
        <Cabinet name="Hangman" class="hangman" turn>
            <HangmanBoard game standing topic=move || category().name().to_owned() on_letter>
                <WordResult game />
                <When is=move || turn.is(Phase::Idle)>
                    <Categories game />
                </When>
                <When is=move || !turn.is(Phase::Open)>
                    <div class="row">
                        <PlayButton turn on_press=on_play />
                        <When is=move || turn.is(Phase::Over)>
                            <Button label="Categories" waiting=move || turn.is_paused() on_press=clear />
                            <ShareWord game />
                        </When>
                    </div>
                </When>
                <When is=move || turn.is(Phase::Open)>
                    <LoadNews what="The hints" load=move || dealer.entries().progress() on_retry=move || dealer.fetch() />
                </When>
                <RoundBar game>
                    <Button label="Restart" on_press=restart />
                    <Button label="Stop" on_press=move || game.stop(|| {}) />
                </RoundBar>
            </HangmanBoard>
        </Cabinet>
    }
}

#[component]
fn Categories(game: WordGame) -> impl IntoView {
    let choice = move |category: Category| {
        let choose = move || game.change(|progress| progress.choose_category(category));
        view! { <Toggle pressed=move || game.app.store.read().category() == category on_press=choose>{category.name()}</Toggle> }
    };
    view! {
        <div class="categories" role="group" aria-label="Category">
            {each(Category::all(), choice)}
            <Link to=Route::Create class="button" />
        </div>
    }
}
