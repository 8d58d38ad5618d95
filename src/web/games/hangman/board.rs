//! The board of Hangman, for a category or a list.

use crate::rules::word::{Round, Rules};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::{Attempts, Figure, Keyboard, Readout, Status, Tiles, When, live, showing};
use crate::web::browser::focus;
use crate::web::state::{Phase, WordGame, unsubscribe_on_cleanup};

/// The figure, the counts, the word, and during a round the whole-word field and the keys.
#[component]
pub fn HangmanBoard(
    game: WordGame,
    /// The score, or the place in a list.
    standing: AnyView,
    /// The category, or the list's name.
    #[prop(into)]
    topic: Signal<String>,
    #[prop(into, optional)] clue: Signal<String>,
    on_letter: Callback<char>,
    /// The page's own controls.
    children: Children,
) -> impl IntoView {
    let count = move |of: fn(&Round) -> usize| game.round.read().as_ref().map_or(0, of).to_string();
    let lives = Signal::derive(move || {
        let all = Rules::HANGMAN.attempts();
        game.round
            .read()
            .as_ref()
            .map_or((all, all), |round| (round.attempts_left(), round.rules().attempts()))
    });
    let invitation = move || {
        if game.turn.is(Phase::Idle) {
            "Pick a category, then play."
        } else {
            crate::text::word::PICK_A_LETTER
        }
    };
    view! {
        <div class="stage">
            <div class="hud">
                {standing}
                <Attempts label="Lives" count=lives />
                <Readout label="Turns" name="turns" value=move || count(Round::turns) />
                <Readout label="Errors" name="errors" value=move || count(|round| round.misses().len()) />
                <Figure lives />
            </div>
            <When is=move || !game.turn.is(Phase::Idle)>
                <p class="clue" dir="auto">{live(move || topic.get())}" "<b>{live(move || clue.get())}</b></p>
                <Tiles game />
            </When>
            <Status message=move || game.message(invitation()) />
        </div>
        <div class="controls">
            {children()}
            <When is=move || game.turn.is(Phase::Open)>
                <WordGuess game />
                <Keyboard game on_letter />
            </When>
        </div>
    }
}

/// The field for the whole word. It is always there, so the offer never moves or blocks the keys.
#[component]
fn WordGuess(game: WordGame) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let offered = move || {
        unsubscribe_on_cleanup();
        game.round.read().as_ref().is_some_and(Round::offers_word_guess)
    };
    // Restart deals a new word without taking the field away.
    Effect::new(move || {
        unsubscribe_on_cleanup();
        if game.round.read().as_ref().is_some_and(|round| round.turns() == 0) {
            typed.set(String::new());
        }
    });
    let prompt = move || {
        if offered() { "Know it? Guess the word" } else { "Find a letter, then guess" }.to_owned()
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let guess = typed.get();
        typed.set(String::new());
        game.guess(&guess, &|_| {});
        // Back to the letters, which also puts a phone's own keyboard away.
        focus::to_main();
    };
    view! {
        <form class="row word-guess" class:offered=offered on:submit=submit>
            <input
                type="text"
                aria-label="Whole word"
                placeholder=prompt
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                use:showing=Signal::from(typed)
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button type="submit" class="button">"Guess"</button>
        </form>
    }
}
