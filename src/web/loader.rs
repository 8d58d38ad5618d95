//! The code that a release loads on demand: all but the home page and its round.

use crate::rules::link::Puzzle;
use crate::web::routes::Route;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::browser::events::after_paint;
use super::browser::fetch;
use super::components::{self, live, maybe};
use super::pages;
use super::state::{Load, Location, WordGame};

/// Draws a page, given its link's fragment.
pub type Page = fn(String) -> AnyView;
/// Draws a part of a word game.
type Part = fn(WordGame) -> AnyView;

/// The parts of a word round's result.
#[derive(Clone, Copy)]
pub struct Parts {
    pub debrief: Part,
    pub share: Part,
}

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

lazy!(games, result_parts: Parts = Parts {
    debrief: |game| view! { <components::WordDebrief game /> }.into_any(),
    share: |game| view! { <components::WordShare game /> }.into_any(),
});
lazy!(games, daily: Page = |_| pages::Daily().into_any());
lazy!(games, hangman: Page = |_| pages::Hangman().into_any());
lazy!(games, mastermind: Page = |_| pages::Mastermind().into_any());
lazy!(games, linked: Page = |fragment| view! { <pages::Linked fragment /> }.into_any());
lazy!(create, create: Page = |_| pages::Create().into_any());
lazy!(pages, stats: Page = |fragment| view! { <pages::Stats fragment /> }.into_any());
lazy!(pages, rules: Page = |_| pages::Rules().into_any());
lazy!(pages, contact: Page = |_| pages::Contact().into_any());

/// The code of a result's parts, which is fetched once a round has begun.
#[derive(Clone, Copy)]
pub struct ResultParts(RwSignal<Load<Parts>>);

impl ResultParts {
    pub fn provide() {
        provide_context(Self(RwSignal::new(Load::Pending)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn progress(self) -> Load {
        self.0.read().progress()
    }

    pub fn fetch(self) {
        if self.0.get_untracked().ready().is_none() {
            self.0.set(Load::Pending);
            spawn_local(async move {
                self.0.set(result_parts().await.map_err(|_| fetch::last_fault()).into());
            });
        }
    }

    /// Shows a part once its code is here, and the result itself is on screen.
    pub fn show(self, part: fn(Parts) -> Part, game: WordGame) -> AnyView {
        let is_painted = RwSignal::new(false);
        after_paint(move || is_painted.set(true));
        live(move || {
            let parts = self.0.get().ready().filter(|_| is_painted.get());
            maybe(parts.map(|parts| untrack(|| part(parts)(game))))
        })
    }
}

/// The page for a location, once its code is here.
pub async fn load(location: &Location) -> Load<Page> {
    page_at(location).await.map_err(|_| fetch::last_fault()).into()
}

async fn page_at(location: &Location) -> Result<Page, SplitLoaderError> {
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
