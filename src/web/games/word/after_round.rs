//! The parts of a word round's result that the home page fetches once a round has begun.

use leptos::prelude::*;

use super::game::WordGame;
use crate::rules::challenge::Name;
use crate::rules::word;
use crate::text::{debrief, share};
use crate::web::browser::page;
use crate::web::games::shared::{Debrief, SignedShare};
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
    let text = move |name, site: String| {
        game.round.get().map(|it| share::word(&it, &clue.get(), name, &site)).unwrap_or_default()
    };
    // Hangman's link is a list of one word, which carries no name.
    match game.round.read_untracked().as_ref().and_then(|round| round.rules().level()) {
        Some(_) => view! { <SignedShare text /> }.into_any(),
        None => view! { <ShareButton text=move || text(Name::default(), page::site_url()) /> }
            .into_any(),
    }
}
