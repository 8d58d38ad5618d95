//! All of that state together, as every component finds it.

use super::downloads::Downloads;
use super::prompts::Prompts;
use super::router::{Location, Router};
use super::second_press::SecondPress;
use super::sound::Sound;
use super::store::Store;
use crate::rules::calendar::Day;
use crate::web::browser::storage::LocalShelf;
use crate::web::browser::{clock, page};
use crate::web::prelude::*;
use crate::web::routes::SITE_KIT;

#[derive(Clone, Copy)]
pub struct Shell {
    pub store: Store,
    pub router: Router,
    pub prompts: Prompts,
    pub second_press: SecondPress,
    pub sound: Sound,
    pub downloads: Downloads,
    /// The local date, as of when the tab was last shown. A page that needs better sets it too.
    pub today: RwSignal<Day>,
}

impl Shell {
    /// Makes the state for the address in the browser, and offers it to every component below.
    pub fn provide() -> Self {
        Self::provide_at(Location::current(None))
    }

    pub fn provide_at(location: Location) -> Self {
        // First, so that it hears each key before anything that would act on it.
        let second_press = SecondPress::new();
        let downloads = Downloads::new();
        downloads.fetch_kits(SITE_KIT);
        let prompts = Prompts::new();
        let store = Store::new(LocalShelf::SAVE, prompts);
        let (router, sound) = (Router::new(location, store, prompts), Sound::new(store, prompts));
        let today = RwSignal::new(clock::today());
        page::on_visibility_change(move || today.set(clock::today()));
        let shell = Self { store, router, prompts, second_press, sound, downloads, today };
        provide_context(shell);
        shell
    }

    /// The state that [`Shell::provide`] made.
    pub fn get() -> Self {
        // `expect_context` would bring in the tables for escaping its message.
        use_context().expect("the app provides the shell")
    }

    /// A page's state that is made on its first visit, and kept for as long as the app runs.
    pub fn lasting<T: Clone + Send + Sync + 'static>(make: fn() -> T) -> T {
        use_context().unwrap_or_else(|| {
            let root = std::iter::successors(Owner::current(), Owner::parent).last();
            root.unwrap_or_default().with(|| {
                let state = make();
                provide_context(state.clone());
                state
            })
        })
    }
}
