//! The player's progress as a signal, kept in step with storage and with other tabs.

use std::ops::Deref;

use crate::play::{Keeper, Progress};
use crate::text as say;
use leptos::prelude::*;

use super::{Prompts, unsubscribe_on_cleanup};
use crate::web::browser::events::listen;
use crate::web::browser::focus;
use crate::web::browser::storage::LocalShelf;

#[derive(Clone, Copy)]
pub struct Store {
    keeper: RwSignal<Keeper<LocalShelf>>,
    prompts: Prompts,
}

impl Store {
    pub(super) fn new(prompts: Prompts) -> Self {
        let store = Self { keeper: RwSignal::new(Keeper::new(LocalShelf)), prompts };
        store.with_keeper(&mut |_| {});
        // A page brought back from the back-forward cache has missed the storage events.
        for name in ["storage", "pageshow"] {
            listen(&window(), name, move |_| {
                if store.keeper.write_untracked().is_behind() {
                    // An open question was about the progress as it stood.
                    prompts.question.set(None);
                    store.with_keeper(&mut Keeper::refresh);
                }
            });
        }
        store
    }

    /// The progress. Whatever reads it is run again when it changes.
    pub fn read(self) -> impl Deref<Target = Keeper<LocalShelf>> {
        unsubscribe_on_cleanup();
        self.keeper.read()
    }

    /// Re-reads the save, changes it and writes it.
    pub fn change(self, mut change: impl FnMut(&mut Progress)) {
        self.apply(&mut change);
    }

    // Not generic, so that the wasm holds it once rather than once for each caller.
    fn apply(self, change: &mut dyn FnMut(&mut Progress)) {
        self.with_keeper(&mut |keeper| keeper.change(&mut *change));
    }

    fn with_keeper(self, action: &mut dyn FnMut(&mut Keeper<LocalShelf>)) {
        let mut keeper = self.keeper.write();
        action(&mut keeper);
        if let Some(trouble) = keeper.take_trouble() {
            self.prompts.notify(say::trouble(trouble));
        }
        focus::rescue();
    }
}
