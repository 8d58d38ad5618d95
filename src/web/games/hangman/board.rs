//! The board of Hangman, for a category or a list.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::figure::Figure;
use crate::rules::list::List;
use crate::rules::word::{Round, Rules};
use crate::text::{say, spoken};
use crate::web::browser::focus;
use crate::web::games::shared::{Attempts, ListClue, Phase};
use crate::web::games::word::{Keys, Tiles, WordGame};
use crate::web::ui::Status;

/// The figure, the lives, the word, and during a round the whole-word field and the keys.
#[component]
pub fn HangmanBoard(
    game: WordGame,
    /// The score, or the place in a list.
    standing: AnyView,
    /// The category, or the list's name.
    #[prop(into)]
    topic: Signal<String>,
    /// What goes beside that.
    #[prop(optional)]
    tool: Option<ViewFn>,
    /// What goes below it.
    #[prop(optional)]
    clue: Option<ViewFn>,
    /// The picture is the lock, whatever the player has chosen.
    #[prop(optional)]
    is_gentle: bool,
    on_letter: Callback<char>,
    /// The page's own controls.
    children: Children,
) -> impl IntoView {
    let scene = game.scene;
    let lives = Signal::derive(move || game.attempts(Rules::HANGMAN));
    // Lower case goes by the language. The labels are in the page's, so that stays where it will do.
    let casing =
        move || Some(game.language()).filter(|it| it.has_dotless_i()).unwrap_or(spoken()).code();
    let invitation = move || {
        if scene.is(Phase::Idle) { say!(hangman.invitation) } else { say!(word.pick_a_letter) }
    };
    view! {
        <div class="stage">
            <div class="hud">
                {standing} <Attempts label=say!(hangman.lives) count=lives />
                <Figure lives is_always_gentle=is_gentle />
            </div>
            <Show when=move || !scene.is(Phase::Idle)>
                <div class="topic">
                    <p class="clue" dir="auto">
                        {move || topic.get()}
                    </p>
                    {tool.as_ref().map(ViewFn::run)}
                </div>
                {clue.as_ref().map(ViewFn::run)}
                <div class="cased" lang=casing>
                    <Tiles game />
                </div>
            </Show>
            <Status message=move || game.message(invitation()) />
        </div>
        <div class="controls">
            {children()} <Show when=move || scene.is(Phase::Open)>
                <WordGuess game />
                <div class="cased" lang=casing>
                    <Keys round=game.round on_letter />
                </div>
            </Show>
        </div>
    }
}

/// A list's name, without the word in play.
pub fn title_of(list: StoredValue<List>, game: WordGame) -> Signal<String> {
    let of = move |round: Round| round.without_answer(list.read_value().title());
    Signal::derive(move || game.round.get().map(of).unwrap_or_default())
}

/// The clue that a list has for the word in play, if any.
pub fn clue_from(list: StoredValue<List>, game: WordGame) -> ViewFn {
    let clue = move || {
        let of = |round: Round| round.without_answer(list.read_value().clue_for(round.secret()));
        game.round.get().map(of).unwrap_or_default()
    };
    ViewFn::from(move || view! { <ListClue clue /> })
}

/// The field for the whole word. It is always there, so the offer never moves or blocks the keys.
#[component]
fn WordGuess(game: WordGame) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let is_offered = move || game.round.read().as_ref().is_some_and(Round::offers_word_guess);
    // Restart deals a new word without taking the field away.
    Effect::new(move || {
        if game.round.read().as_ref().is_some_and(|round| round.turns() == 0) {
            typed.set(String::new());
        }
    });
    let prompt =
        move || if is_offered() { say!(hangman.may_guess) } else { say!(hangman.may_not_guess) };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let guess = typed.get();
        typed.set(String::new());
        game.guess(&guess);
        // Back to the letters, which also puts a phone's own keyboard away.
        focus::to_main();
    };
    view! {
        <form class="row word-guess" class:offered=is_offered on:submit=submit>
            <input
                type="text"
                aria-label=say!(hangman.whole_word)
                placeholder=prompt
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                bind:value=(typed, typed)
            />
            <button type="submit" class="button">
                {say!(game.guess)}
            </button>
        </form>
    }
}
