//! The on-screen keys.

use crate::rules::word::{Keyboard, Letter, Round};
use crate::text::say;
use crate::web::prelude::*;

/// A key for each letter of the round. They are drawn again only for another alphabet.
#[component]
pub fn Keys(round: Memo<Option<Round>>, on_letter: Callback<char>) -> impl IntoView {
    let keyboard = Memo::new(move |_| {
        round.read().as_ref().map_or(Keyboard::LATIN, |round| round.rules().keyboard())
    });
    let row = move |letters: Vec<Letter>| {
        let key = |letter| view! { <Key round letter on_letter /> };
        view! { <div>{letters.into_iter().map(key).collect_view()}</div> }.into_any()
    };
    let rows = move || keyboard.get().rows().into_iter().map(row).collect_view().into_any();
    view! {
        <div class="keys" role="group" aria-label=say!(word.letters) translate="no">
            {rows}
        </div>
    }
}

/// One key, which shows how its letter fared.
#[component]
fn Key(round: Memo<Option<Round>>, letter: Letter, on_letter: Callback<char>) -> impl IntoView {
    let is_hit = Memo::new(move |_| round.read().as_ref()?.fate_of(letter));
    let class =
        move || is_hit.get().map_or("", |is_hit| if is_hit { "hit" } else { "miss" }).to_owned();
    let label = move || match is_hit.get() {
        Some(true) => say!(word.key_hit, letter),
        Some(false) => say!(word.key_miss, letter),
        None => letter.to_string(),
    };
    view! {
        <button
            type="button"
            class=class
            data-key=letter.to_string()
            aria-label=label
            on:click=move |_| on_letter.run(letter.as_char())
        >
            {letter.to_string()}
        </button>
    }
}
