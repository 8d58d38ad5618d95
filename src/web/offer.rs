//! The offer of the language that the browser prefers. Few are made it, so its view is fetched apart.

use leptos::prelude::*;

use super::browser::{page, tasks};
use super::lazy::lazy;
use super::state::Shell;
use crate::play::settings::Choice;
use crate::rules::language::Language;
use crate::text::{catalogue, say, spoken};

type Draw = fn(Shell, Language) -> AnyView;

lazy!(pages, answers: Draw = |shell, language| {
    view! {
        <button type="button" lang=language.code() on:click=move |_| shell.switch_to(language)>
            {catalogue::offer(language)}
        </button>
        <button type="button" on:click=move |_| shell.switch_to(spoken())>
            {say!(site.no_thanks)}
        </button>
    }
    .into_any()
});

/// It takes the place of the footer's links until it is answered, so that it moves nothing.
#[component]
pub fn Offer() -> impl IntoView {
    let (shell, draw) = (Shell::get(), RwSignal::new(None::<Draw>));
    let preferred =
        page::preferred_languages().split(',').find_map(Language::whole_of_tag).unwrap_or_default();
    let is_due = move || {
        preferred.mark().is_some()
            && preferred != spoken()
            && Choice::stored(&shell.store.read(), Choice::LANGUAGE).is_empty()
    };
    if is_due() {
        tasks::spawn(async move { draw.set(answers().await.ok()) });
    }
    view! {
        <Show when=move || {
            draw.read().is_some() && is_due()
        }>{draw.get().map(|draw| draw(shell, preferred))}</Show>
    }
}
