//! Hangman with the built-in categories.

use decrypt::player::{Progress, WordTable};
use decrypt::route::Route;
use decrypt::say::{sentences, word as said};
use decrypt::word::{Category, lines};
use leptos::prelude::*;

use crate::web::browser::random;
use crate::web::components::{
    Button, Cabinet, HangmanBoard, Link, PlayButton, RoundBar, Score, ShareWord, Toggle, When,
    WordResult, each,
};
use crate::web::state::{Phase, WordGame};

#[component]
pub fn Hangman() -> impl IntoView {
    let game = WordGame::new(WordTable::Hangman);
    let (turn, store) = (game.turn, game.app.store);
    let category = move || store.read().category();
    Effect::new(move || game.app.texts.prefetch(WordGame::file_of(category())));

    let on_letter = Callback::new(move |typed: char| match turn.phase.get() {
        Phase::Idle => deal(game, Some(typed)),
        _ => game.guess(&typed.to_string(), &|_| {}),
    });
    let on_play = Callback::new(move |()| deal(game, None));
    game.bind_keys(on_letter, on_play);

    let restart = move || {
        game.stop(move || {
            let parting =
                game.round.read().as_ref().map(|round| said::facts(round, game.streak(), None));
            deal(game, None);
            turn.remark.set(sentences(&[&parting.unwrap_or_default(), "Here is a new word."]));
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
                <RoundBar game>
                    <Button label="Restart" on_press=restart />
                    <Button label="Stop" on_press=move || game.stop(|| {}) />
                </RoundBar>
            </HangmanBoard>
        </Cabinet>
    }
}

/// Starts a round once the category's entries are here, with a first guess if one was typed.
fn deal(game: WordGame, first_guess: Option<char>) {
    let category = game.app.store.read().category();
    let start = move |entries: Option<&str>| {
        let words = lines(entries.unwrap_or_default());
        let deal =
            |progress: &mut Progress| progress.deal_hangman(category, &words, random::shuffle());
        match (entries, first_guess) {
            // The player may have left while it loaded.
            _ if game.turn.remark.is_disposed() => {}
            (None, _) => game.turn.remark.set(
                "That category could not be loaded. Check your connection and try again.".into(),
            ),
            (_, Some(typed)) => game.guess(&typed.to_string(), &deal),
            (_, None) => game.change(deal),
        }
    };
    game.app.texts.load(WordGame::file_of(category), Box::new(start));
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
