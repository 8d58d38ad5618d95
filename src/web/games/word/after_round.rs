//! The parts of a word round's result that the home page fetches once a round has begun.

use super::game::WordGame;
use crate::rules::word;
use crate::text::{debrief, share};
use crate::web::browser::page;
use crate::web::games::shared::Debrief;
use crate::web::prelude::*;
use crate::web::ui::ShareButton;

/// The debrief, if the word is one of the lists'.
#[component]
pub fn WordDebrief(game: WordGame) -> impl IntoView {
    // After a reload, a category's entries arrive later than the result.
    move || {
        let chart = game.with_words(|round, words| {
            Some(debrief::of_word(round, &word::Debrief::of(round, words)?))
        })??;
        Some(view! { <Debrief chart /> }.into_any())
    }
}

/// Shares the round, with a link to the same word.
#[component]
pub fn WordShareButton(
    game: WordGame,
    /// What the player had to go on in Hangman.
    #[prop(into, optional)]
    clue: Signal<String>,
) -> impl IntoView {
    let line = move |round| share::word(&round, &clue.get(), &page::site_url());
    view! { <ShareButton text=move || game.round.get().map(line).unwrap_or_default() /> }
}
