//! The panel that holds a page.

use leptos::prelude::*;

use super::buttons::Link;
use crate::play::daily;
use crate::play::game::Game;
use crate::text::say;
use crate::web::browser::clock;
use crate::web::routes::Route;
use crate::web::state::Shell;

/// What a page has to tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// For everyone.
    pub shown: String,
    /// What the board shows, for a screen reader alone.
    pub spoken: String,
}

impl Message {
    pub fn shown(text: String) -> Self {
        Self { shown: text, spoken: String::new() }
    }
}

/// The panel of a page that is read rather than played.
#[component]
pub fn Article(title: String, children: Children) -> impl IntoView {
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
    let Shell { store, words, today, .. } = Shell::get();
    let news = move |to| {
        today.track();
        let is_due = to == Route::Daily && daily::is_unplayed(&store.read(), words, clock::today());
        if is_due { say!(daily.ready) } else { String::new() }
    };
    // One code fits is reached from Mastermind.
    let games = Game::ALL.iter().copied().filter(|&game| game != Game::Logic);
    let links =
        games.map(Route::of).map(|to| view! { <Link to news=move || news(to) /> }).collect_view();
    view! { <nav aria-label=say!(site.game_links)>{links}</nav> }
}

/// The page's one line of news, which screen readers announce.
#[component]
pub fn Status(#[prop(into)] message: Signal<Message>) -> impl IntoView {
    let parts = move || {
        let Message { shown, spoken } = message.get();
        view! {
            <span>{shown}</span>
            " "
            <span class="unseen">{spoken}</span>
        }
        .into_any()
    };
    view! {
        <p class="status" role="status">
            {parts}
        </p>
    }
}
