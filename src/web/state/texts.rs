//! The word files that are fetched when first needed: categories and meanings.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::unsubscribe_on_cleanup;
use crate::web::browser::{fetch, page};

/// Each file that has arrived, by name. They are few, and kept for as long as the app runs.
#[derive(Clone, Copy)]
pub struct Texts(RwSignal<Vec<(String, &'static str)>>);

impl Texts {
    pub(super) fn new() -> Self {
        Self(RwSignal::default())
    }

    /// A file's text if it is here. Whatever reads it is run again when another arrives.
    pub fn get(self, name: &str) -> Option<&'static str> {
        unsubscribe_on_cleanup();
        self.0.read().iter().find(|(known, _)| known == name).map(|(_, text)| *text)
    }

    /// Fetches a file unless it is here, and then calls `then` with its text, if any.
    pub fn load(self, name: String, then: Box<dyn FnOnce(Option<&'static str>)>) {
        let held = move |name: &str| untrack(|| self.get(name));
        if let Some(text) = held(&name) {
            return then(Some(text));
        }
        spawn_local(async move {
            if let Some(text) = fetch::text(&page::asset(&name)).await
                && held(&name).is_none()
            {
                self.0.write().push((name.clone(), text.leak()));
            }
            untrack(|| then(held(&name)));
        });
    }

    /// Fetches a file ahead of need.
    pub fn prefetch(self, name: String) {
        self.load(name, Box::new(|_| {}));
    }
}
