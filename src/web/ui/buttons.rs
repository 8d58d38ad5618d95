//! Buttons and links.

use crate::web::routes::Route;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::web::browser::files;
use crate::web::state::{App, Turn, href, unsubscribe_on_cleanup};

/// The value of an ARIA state.
fn true_or_false(state: Signal<bool>) -> impl Fn() -> String + Clone {
    move || {
        unsubscribe_on_cleanup();
        state.get().to_string()
    }
}

/// A plain button.
#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// `go` for the main action.
    #[prop(default = "")]
    class: &'static str,
    /// It ignores presses while this holds, but keeps the focus.
    #[prop(into, optional)]
    waiting: Signal<bool>,
) -> impl IntoView {
    let press = move |_| {
        if !waiting.get() {
            on_press.run(());
        }
    };
    view! {
        <button type="button" class=["button ", class].concat() aria-disabled=true_or_false(waiting) on:click=press>
            {label}
        </button>
    }
}

/// A game's main button, which does what Enter does.
#[component]
pub fn PlayButton(
    turn: Turn,
    on_press: Callback<()>,
    #[prop(default = "Play")] label: &'static str,
) -> impl IntoView {
    let second_press = App::get().second_press;
    let is_held = Signal::derive(move || turn.is_paused() || second_press.holds_enter());
    let press = move |_| {
        if !turn.is_paused() {
            on_press.run(());
        }
    };
    view! {
        <button type="button" class="button go" aria-disabled=true_or_false(is_held) on:click=press>
            {label}
        </button>
    }
}

/// A button that is on or off.
#[component]
pub fn Toggle(
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" class=class aria-pressed=true_or_false(pressed) on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
}

/// A button that opens a file.
#[component]
pub fn FileButton(
    label: &'static str,
    /// The most bytes worth reading.
    limit: usize,
    #[prop(into)] on_file: Callback<(Vec<u8>,)>,
) -> impl IntoView {
    let prompts = App::get().prompts;
    let open = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            match files::read(&file, limit).await {
                Some(bytes) => drop(untrack(|| on_file.try_run((bytes,)))),
                None => prompts.notify("That file could not be opened."),
            }
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        });
    };
    view! {
        <label class="button">
            {label} <input type="file" class="unseen" on:change=open />
        </label>
    }
}

/// A link to one of the site's pages, marked while it is the current one.
#[component]
pub fn Link(
    to: Route,
    #[prop(default = "")] class: &'static str,
    /// The page's name, if there are none.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let router = App::get().router;
    let current = move || if router.location().route == to { "page" } else { "false" }.to_owned();
    view! {
        <a href=href(to) class=class aria-current=current>
            {children.map_or_else(|| to.name().into_any(), |children| children())}
        </a>
    }
}

/// A line drawing on a 24 by 24 grid that stands for its label.
#[component]
pub fn Icon(label: &'static str, path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" role="img" aria-label=label>
            <path d=path />
        </svg>
    }
}
