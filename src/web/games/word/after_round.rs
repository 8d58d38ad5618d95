//! The parts of a word round's result whose code is fetched once the round has begun.

use crate::play::WordTable;
use crate::text::{chart, share, word as said};
use crate::rules::word;
use leptos::prelude::*;

use super::{Debrief, Share, live, maybe};
use crate::web::browser::page;
use crate::web::state::WordGame;

/// The debrief, if the word is one of the lists'.
#[component]
pub fn WordDebrief(game: WordGame) -> impl IntoView {
    // After a reload, a category's entries arrive later than the result.
    live(move || {
        let debrief =
            game.round.get().and_then(|round| word::Debrief::of(&round, &game.words(&round)));
        maybe(debrief.map(|debrief| view! { <Debrief chart=chart::word_debrief(&debrief) footnote=said::solver(&debrief) /> }))
    })
}

#[component]
pub fn WordShare(game: WordGame) -> impl IntoView {
    let line = move || {
        let (progress, site) = (game.app.store.read(), page::site_url());
        match (game.round.get(), progress.daily_day().filter(|_| game.table == WordTable::Daily)) {
            (Some(round), Some(day)) => share::daily(&round, day, &site),
            (Some(round), None) => share::word(&round, progress.category().name(), &site),
            (None, _) => String::new(),
        }
    };
    view! { <Share text=line /> }
}
