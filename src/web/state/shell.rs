//! All of that state together, as every component finds it.

use leptos::prelude::*;

use super::downloads::Downloads;
use super::prompts::Prompts;
use super::router::{Location, Router, href_in};
use super::second_press::SecondPress;
use super::sound::Sound;
use super::store::Store;
use crate::play::settings::Choice;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::link;
use crate::text::catalogue;
use crate::web::browser::{clock, history, page};
use crate::web::lasting::Lasting;

#[derive(Clone, Copy)]
pub struct Shell {
    pub store: Store,
    pub router: Router,
    pub prompts: Prompts,
    pub second_press: SecondPress,
    pub sound: Sound,
    pub downloads: Downloads,
    /// The language that words are dealt in. Like the interface's, it changes only with a load.
    pub words: Language,
    /// The local date, as of when the tab was last shown. A page that needs better sets it too.
    pub today: Lasting<RwSignal<Day>>,
}

impl Shell {
    /// Makes the state for the address in the browser, and offers it to every component below.
    pub fn provide() -> Self {
        catalogue::speak(Language::whole_of_tag(&page::language()).unwrap_or_default());
        catalogue::hand_over(page::take_file(catalogue::FILE).unwrap_or_default().leak());
        Self::provide_at(Location::current(None))
    }

    pub fn provide_at(location: Location) -> Self {
        // First, so that it hears each key before anything that would act on it.
        let second_press = SecondPress::new();
        let (downloads, prompts) = (Downloads::default(), Prompts::new());
        let store = Store::new(prompts);
        let words =
            Choice::language_in(&store.read(), Choice::WORDS).unwrap_or(catalogue::spoken());
        let (router, sound) = (Router::new(location, store, prompts), Sound::new(store, prompts));
        let today = Lasting(RwSignal::new(clock::today()));
        page::on_visibility_change(move || today.set(clock::today()));
        let shell = Self { store, router, prompts, second_press, sound, downloads, words, today };
        provide_context(shell);
        shell
    }

    /// The state that [`Shell::provide`] made.
    pub fn get() -> Self {
        expect_context()
    }

    /// The value of a [`Choice`] on this page: what its link suggests, or else the player's own.
    pub fn choice(self, name: &str) -> String {
        self.router
            .location()
            .suggestion(name)
            .unwrap_or(Choice::stored(&self.store.read(), name))
            .into()
    }

    /// Changes the player's own.
    pub fn choose(self, name: &'static str, value: &str) {
        self.store.change(Choice::named(name), |choice| choice.set(value));
    }

    /// Remembers a language, and loads this page in it.
    pub fn switch_to(self, language: Language) {
        self.choose(Choice::LANGUAGE, language.code());
        if language != catalogue::spoken() {
            let Location { route, query, fragment, .. } = self.router.location();
            let fragment = link::daily::kept_from(&fragment, catalogue::spoken());
            let mark = if fragment.is_empty() { "" } else { "#" };
            history::leave_for(&[&href_in(language, route), &*query, mark, &fragment].concat());
        }
    }

    /// A page's state that is made on its first visit, and kept for as long as the app runs.
    pub fn made_once<T: Clone + Send + Sync + 'static>(make: fn() -> T) -> T {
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
