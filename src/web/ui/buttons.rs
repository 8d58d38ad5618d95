//! Buttons and links.

use leptos::prelude::*;

use crate::web::browser::files;
use crate::web::routes::Route;
use crate::web::state::{Shell, href};

/// The value of an ARIA state.
pub fn true_or_false(state: Signal<bool>) -> impl Fn() -> String + Clone {
    move || state.get().to_string()
}

/// A plain button.
#[component]
pub fn Button(
    label: String,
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
        <button
            type="button"
            class=["button ", class].concat()
            aria-disabled=true_or_false(waiting)
            on:click=press
        >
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
        <button
            type="button"
            class=class
            aria-pressed=true_or_false(pressed)
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}

/// A button that opens a file.
#[component]
pub fn FileButton(
    label: String,
    /// The most bytes worth reading.
    limit: usize,
    /// It gets `None` for a file that could not be read.
    #[prop(into)]
    on_file: Callback<(Option<Vec<u8>>,)>,
) -> impl IntoView {
    let open = move |change| {
        files::read_chosen(&change, limit, move |bytes| _ = untrack(|| on_file.try_run((bytes,))));
    };
    view! { <label class="button">{label} <input type="file" class="unseen" on:change=open /></label> }
}

/// A link to one of the site's pages, marked while it is the current one.
#[component]
pub fn Link(
    to: Route,
    #[prop(default = "")] class: &'static str,
    /// What waits there, if anything. It shows as a dot.
    #[prop(into, optional)]
    news: Signal<String>,
    /// The page's name, if there are none.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let router = Shell::get().router;
    let current = move || if router.location().route == to { "page" } else { "false" }.to_owned();
    view! {
        <a href=href(to) class=class aria-current=current title=move || news.get()>
            {children.map_or_else(|| to.name().into_any(), |children| children())}
        </a>
    }
}

/// A line drawing on a 24 by 24 grid that stands for its label.
#[component]
pub fn Icon(label: String, path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" role="img" aria-label=label>
            <path d=path />
        </svg>
    }
}
