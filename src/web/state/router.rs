//! Routing over the History API. With a fixed handful of routes, `leptos_router`'s 52 kB is spared.

use crate::web::routes::Route;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MouseEvent;

use super::{Prompts, Store, unsubscribe_on_cleanup};
use crate::web::browser::events::{listen, within};
use crate::web::browser::{focus, page, service_worker};

const MOVED: &str = "Decrypt has moved to a new address. Statistics takes your progress there.";

/// Where the player is.
#[derive(Clone, PartialEq, Eq)]
pub struct Location {
    pub route: Route,
    /// What follows the `#`: a puzzle, or nothing.
    pub fragment: String,
}

impl Location {
    fn current() -> Self {
        let location = window().location();
        let (path, hash) =
            (location.pathname().unwrap_or_default(), location.hash().unwrap_or_default());
        Self {
            route: path.strip_prefix(&page::base()).map_or(Route::NotFound, Route::at),
            fragment: hash.get(1..).unwrap_or_default().to_owned(),
        }
    }
}

/// A route's address, for a plain `<a>`.
pub fn href(route: Route) -> String {
    page::base() + route.path()
}

#[derive(Clone, Copy)]
pub struct Router {
    location: RwSignal<Location>,
    has_moved: RwSignal<bool>,
    prompts: Prompts,
}

impl Router {
    pub(super) fn new(store: Store, prompts: Prompts) -> Self {
        let has_moved = RwSignal::new(false);
        let router = Self { location: RwSignal::new(Location::current()), has_moved, prompts };
        listen(&window(), "popstate", move |_| router.follow());

        // A new deploy takes over where a load interrupts nothing: on a link, or out of sight.
        let outdated = RwSignal::new(false);
        let on_moved = move || {
            if !has_moved.get_untracked() {
                has_moved.set(true);
                prompts.refer(MOVED.into(), Route::Stats);
            }
        };
        service_worker::install(move || outdated.set(true), on_moved);
        let wants_load = move || outdated.get() && !store.read().has_unsaved_changes();
        listen(&document(), "visibilitychange", move |_| {
            if document().hidden()
                && wants_load()
                && page::find("[data-phase=open], form").is_none()
            {
                let _ = window().location().reload();
            }
        });

        listen(&document(), "click", move |event| {
            let target = within(&event, "a").and_then(|link| link.get_attribute("href"));
            if let Some(path) = target.filter(|target| target.starts_with(&page::base()))
                && event.dyn_ref().is_some_and(is_plain_click)
                && !wants_load()
            {
                event.prevent_default();
                router.go_to_path(&path);
            }
        });
        router
    }

    pub fn location(self) -> Location {
        unsubscribe_on_cleanup();
        self.location.get()
    }

    /// Whether this is the offline copy of a site that now has another address.
    pub fn has_moved(self) -> bool {
        unsubscribe_on_cleanup();
        self.has_moved.get()
    }

    /// Takes the query and the fragment out of the address bar and the history.
    pub fn tidy_address(self) {
        let path = href(self.location.get_untracked().route);
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&path)));
    }

    pub fn go_to(self, route: Route) {
        self.go_to_path(&href(route));
    }

    fn go_to_path(self, path: &str) {
        let here = self.location.get_untracked();
        if path == href(here.route) && here.fragment.is_empty() {
            return focus::to_main();
        }
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(path)));
        self.follow();
    }

    fn follow(self) {
        // A question belongs to the page that asked it.
        self.prompts.question.set(None);
        self.location.set(Location::current());
    }
}

/// Any other click asks for a new tab or a download, which is the browser's business.
fn is_plain_click(click: &MouseEvent) -> bool {
    click.button() == 0
        && !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
}
