//! The on-screen keys.

use crate::rules::word::{self, Letter};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{each, live};
use crate::web::browser::events::within;
use crate::web::state::WordGame;

/// A key for each letter of the round, showing how it fared.
#[component]
pub fn Keyboard(game: WordGame, on_letter: Callback<char>) -> impl IntoView {
    let rows = move || {
        let round = game.round.read();
        let (keyboard, hits, misses) =
            round.as_ref().map_or((word::Keyboard::LATIN, Vec::new(), Vec::new()), |round| {
                (round.rules().keyboard(), round.hits(), round.misses())
            });
        let key = |letter: Letter| {
            let (class, fate) = match (hits.contains(&letter), misses.contains(&letter)) {
                (true, _) => ("hit", ", in the word"),
                (_, true) => ("miss", ", not in the word"),
                _ => ("", ""),
            };
            view! {
                <button type="button" class=class data-key=letter.to_string() aria-label=format!("{letter}{fate}")>
                    {letter.to_string()}
                </button>
            }
        };
        let row = |letters: Vec<Letter>| view! { <div>{each(letters, key)}</div> };
        each(keyboard.rows(), row)
    };
    // One listener for all the keys, because they are drawn again on every move.
    let press = move |event: MouseEvent| {
        let key = within(&event, "[data-key]").and_then(|key| key.get_attribute("data-key"));
        if let Some(letter) = key.and_then(|key| key.parse().ok()) {
            on_letter.run(letter);
        }
    };
    view! { <div class="keys" role="group" aria-label="Letters" translate="no" on:click=press>{live(rows)}</div> }
}
