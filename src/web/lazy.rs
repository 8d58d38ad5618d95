//! The code that a release loads on demand: all but the home page and its round.

use std::pin::Pin;

use decrypt::link::Puzzle;
use decrypt::route::Route;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::browser::events::after_paint;
use super::components::{self, live, maybe};
use super::pages;
use super::state::{Location, WordGame};

/// Draws a page, given its link's fragment.
pub type Page = fn(String) -> AnyView;
/// Draws a part of a word game.
type Part = fn(WordGame) -> AnyView;

/// Moves a view, and whatever only it uses, to a wasm file: see `xtask/src/split.rs`.
/// A debug build stays in one piece, so that `trunk serve` is as quick as it can be.
macro_rules! lazy {
    ($file:ident, $name:ident: $kind:ty = $view:expr) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($file, fallible)]
        pub fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($view)
        }

        #[cfg(debug_assertions)]
        pub async fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($view)
        }
    };
}

lazy!(games, debrief: Part = |game| view! { <components::WordDebrief game /> }.into_any());
lazy!(games, share: Part = |game| view! { <components::WordShare game /> }.into_any());
lazy!(games, daily: Page = |_| pages::Daily().into_any());
lazy!(games, hangman: Page = |_| pages::Hangman().into_any());
lazy!(games, mastermind: Page = |_| pages::Mastermind().into_any());
lazy!(games, linked: Page = |fragment| view! { <pages::Linked fragment /> }.into_any());
lazy!(create, create: Page = |_| pages::Create().into_any());
lazy!(pages, stats: Page = |_| pages::Stats().into_any());
lazy!(pages, rules: Page = |_| pages::Rules().into_any());
lazy!(pages, contact: Page = |_| pages::Contact().into_any());

/// Shows a part once its code is here. The game goes on without one that cannot be fetched.
pub fn show(
    part: Pin<Box<dyn Future<Output = Result<Part, SplitLoaderError>>>>,
    game: WordGame,
) -> AnyView {
    let loaded = RwSignal::new(None);
    after_paint(move || spawn_local(async move { loaded.set(part.await.ok()) }));
    live(move || maybe(loaded.get().map(|part: Part| untrack(|| part(game)))))
}

/// Fetches the parts of a result ahead of it.
pub fn prefetch_results() {
    spawn_local(async { drop(debrief().await) });
}

/// The page for a location, once its code is here.
pub async fn load(location: &Location) -> Result<Page, SplitLoaderError> {
    match location.route {
        Route::Decrypt | Route::Hangman | Route::Mastermind
            if Puzzle::is_meant_by(&location.fragment) =>
        {
            linked().await
        }
        Route::Decrypt => Ok(|_| pages::Decrypt().into_any()),
        Route::Daily => daily().await,
        Route::Hangman => hangman().await,
        Route::Mastermind => mastermind().await,
        Route::Create => create().await,
        Route::Stats => stats().await,
        Route::Rules => rules().await,
        Route::Contact => contact().await,
        Route::NotFound => Ok(|_| pages::NotFound().into_any()),
    }
}
