//! Routing over the History API. With a fixed handful of routes, `leptos_router`'s 52 kB is spared.

use leptos::prelude::*;

use super::prompts::Prompts;
use super::store::Store;
use crate::play::game::Game;
use crate::rules::language::Language;
use crate::rules::link::Puzzle;
use crate::text::{say, spoken};
use crate::web::browser::{focus, history, page, service_worker};
use crate::web::lasting::Lasting;
use crate::web::routes::Route;

/// Where the player is.
#[derive(Clone)]
pub struct Location {
    pub route: Route,
    /// A teacher's suggestions, such as `?theme=light`, or nothing.
    pub query: String,
    /// What follows the `#`: a puzzle, a save, or nothing.
    pub fragment: String,
    /// Where to scroll the page to, unless that is left to the browser.
    pub scroll: Option<f64>,
}

impl Location {
    pub(super) fn current(scroll: Option<f64>) -> Self {
        let [path, query, fragment] = history::address();
        let route = path.strip_prefix(&href(Route::Decrypt)).map_or(Route::NotFound, Route::at);
        Self { route, query, fragment, scroll }
    }

    pub(super) fn suggestion(&self, name: &str) -> Option<&str> {
        self.query.get(1..)?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn is_puzzle(&self) -> bool {
        self.route.game().is_some_and(Game::takes_puzzles) && Puzzle::is_meant_by(&self.fragment)
    }

    /// The files of the player's words that its page needs. A puzzle brings its own word.
    pub fn word_files(&self) -> &'static [&'static str] {
        if self.is_puzzle() { &[] } else { self.route.word_files() }
    }
}

/// A route's address, for a plain `<a>`.
pub fn href(route: Route) -> String {
    href_in(spoken(), route)
}

pub fn href_in(language: Language, route: Route) -> String {
    page::base() + &language.prefix() + route.path()
}

pub fn href_with(route: Route, fragment: &str) -> String {
    [&href(route), "#", fragment].concat()
}

#[derive(Clone, Copy)]
pub struct Router {
    location: Lasting<RwSignal<Location>>,
    has_moved: RwSignal<bool>,
    /// Whether loading a new deploy would interrupt something on the current page.
    is_busy: StoredValue<Signal<bool>>,
    prompts: Prompts,
}

impl Router {
    pub(super) fn new(location: Location, store: Store, prompts: Prompts) -> Self {
        let (has_moved, is_outdated) = (RwSignal::new(false), RwSignal::new(false));
        let is_busy = StoredValue::new(Signal::derive(|| false));
        let router =
            Self { location: Lasting(RwSignal::new(location)), has_moved, is_busy, prompts };
        history::on_traverse(move |scroll| router.follow(scroll));

        let on_moved = move || {
            if !has_moved.get_untracked() {
                has_moved.set(true);
                prompts.refer(say!(site.moved), Route::Stats);
            }
        };
        service_worker::install(move || is_outdated.set(true), on_moved);

        // A new deploy takes over where a load interrupts nothing: on a link, or out of sight.
        let wants_load = move || is_outdated.get() && !store.read().has_unsaved_changes();
        page::on_visibility_change(move || {
            if page::is_hidden()
                && wants_load()
                && is_busy.get_value().try_get_untracked() != Some(true)
            {
                history::reload();
            }
        });
        history::on_link(move |path| (!wants_load()).then(|| router.go_to_path(path)).is_some());
        router
    }

    pub fn location(self) -> Location {
        self.location.get()
    }

    /// Keeps a new deploy from loading while `is_busy` holds, until the calling component goes.
    pub fn hold_updates_while(self, is_busy: impl Fn() -> bool + Send + Sync + 'static) {
        self.is_busy.set_value(Signal::derive(is_busy));
    }

    /// Whether this is the offline copy of a site that now has another address.
    pub fn has_moved(self) -> bool {
        self.has_moved.get()
    }

    /// Makes the address say what the page now shows, without drawing it again. It may be empty.
    pub fn set_fragment(self, fragment: &str) {
        let mut here = self.location.write_untracked();
        here.fragment = fragment.into();
        history::rewrite(&if fragment.is_empty() {
            href(here.route)
        } else {
            href_with(here.route, fragment)
        });
    }

    pub fn go_to(self, route: Route) {
        self.go_to_path(&href(route));
    }

    pub fn go_back_or_to(self, route: Route) {
        if !history::back() {
            self.go_to(route);
        }
    }

    /// To an address that [`href`] or [`href_with`] gave.
    pub fn go_to_path(self, path: &str) {
        let here = self.location.get_untracked();
        if path == href(here.route) && here.fragment.is_empty() {
            return focus::to_main();
        }
        history::push(path);
        self.follow(Some(0.0));
    }

    /// Shows another page in this one's place, so that Back passes over it.
    pub fn redirect(self, path: &str) {
        history::rewrite(path);
        self.follow(Some(0.0));
    }

    /// Whether the player came from one of the site's pages, and not by a link from outside.
    pub fn was_sent_by_a_page(self) -> bool {
        history::was_pushed()
    }

    fn follow(self, scroll: Option<f64>) {
        // A question belongs to the page that asked it.
        self.prompts.question.set(None);
        self.location.set(Location::current(scroll));
    }
}
