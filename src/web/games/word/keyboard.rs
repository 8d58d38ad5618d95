//! The on-screen keys.

use leptos::prelude::*;

use crate::play::settings::Choice;
use crate::rules::language::Layout;
use crate::rules::word::{Keyboard, Letter, Round};
use crate::text::say;
use crate::web::lasting::Lasting;
use crate::web::state::Shell;

/// A key for each letter of the round. They are drawn again only for another alphabet or layout.
#[component]
pub fn Keys(round: Lasting<Memo<Option<Round>>>, on_letter: Callback<char>) -> impl IntoView {
    let shell = Shell::get();
    let keys = Memo::new(move |_| {
        let keyboard =
            round.read().as_ref().map_or(Keyboard::of(shell.words), |it| it.rules().keyboard());
        (keyboard, Layout::with_key(&shell.choice(Choice::KEYS)))
    });
    let row = move |letters: Vec<Letter>| {
        let key = |letter| view! { <Key round letter on_letter /> };
        view! { <div>{letters.into_iter().map(key).collect_view()}</div> }.into_any()
    };
    let rows =
        move || keys.get().0.rows_in(keys.get().1).into_iter().map(row).collect_view().into_any();
    view! {
        <div class="keys" role="group" aria-label=say!(word.letters) translate="no">

            {rows}
        </div>
    }
}

/// One key, which shows how its letter fared.
#[component]
fn Key(
    round: Lasting<Memo<Option<Round>>>,
    letter: Letter,
    on_letter: Callback<char>,
) -> impl IntoView {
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
