//! The panel that holds a page.

use crate::web::routes::Route;
use leptos::prelude::*;

use super::{Link, each, live};
use crate::web::state::{Message, Turn};

const GAMES: [Route; 4] = [Route::Decrypt, Route::Daily, Route::Hangman, Route::Mastermind];

/// A game's panel. Its children are a `.stage` and its `.controls`, side by side on a low screen.
#[component]
pub fn Cabinet(
    name: &'static str,
    class: &'static str,
    turn: Turn,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=["cabinet game ", class].concat() data-phase=move || turn.phase.get().name().to_owned()>
            <GameLinks />
            <h1 class="unseen">{name}</h1>
            {children()}
        </div>
    }
}

/// The panel of a page that is read rather than played.
#[component]
pub fn Sheet(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="cabinet sheet">
            <GameLinks />
            <h1>{title}</h1>
            {children()}
        </div>
    }
}

#[component]
pub fn GameLinks() -> impl IntoView {
    view! { <nav aria-label="Games">{each(GAMES, |to| view! { <Link to /> })}</nav> }
}

/// The page's one line of news, which screen readers announce.
#[component]
pub fn Status(#[prop(into)] message: Signal<Message>) -> impl IntoView {
    let parts = move || {
        let Message { shown, spoken } = message.get();
        view! { <span>{shown}</span>" "<span class="unseen">{spoken}</span> }
    };
    view! { <p class="status" role="status">{live(parts)}</p> }
}
