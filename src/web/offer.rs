//! The offer of the language that the browser prefers.

use leptos::prelude::*;

use super::browser::page;
use super::state::Shell;
use crate::play::settings::Choice;
use crate::rules::language::Language;
use crate::text::{catalogue, say, spoken};

/// It takes the place of the footer's links until it is answered, so that it moves nothing.
#[component]
pub fn Offer() -> impl IntoView {
    let shell = Shell::get();
    let preferred =
        page::preferred_languages().split(',').find_map(Language::whole_of_tag).unwrap_or_default();
    let is_due = move || {
        preferred.mark().is_some()
            && preferred != spoken()
            && Choice::stored(&shell.store.read(), Choice::LANGUAGE).is_empty()
    };
    view! {
        <Show when=is_due>
            <button
                type="button"
                lang=preferred.code()
                on:click=move |_| shell.switch_to(preferred)
            >
                {catalogue::offer(preferred)}
            </button>
            <button type="button" on:click=move |_| shell.switch_to(spoken())>
                {say!(site.no_thanks)}
            </button>
        </Show>
    }
}
