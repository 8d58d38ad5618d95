//! The save as signals, kept in step with storage and with other tabs.

use std::ops::Deref;

use leptos::prelude::*;

use super::prompts::Prompts;
use crate::play::save::{Keeper, Part, Save};
use crate::text;
use crate::web::browser::focus;
use crate::web::browser::storage::{self, LocalSlot};
use crate::web::lasting::Lasting;

#[derive(Clone, Copy)]
pub struct Store {
    keeper: Lasting<RwSignal<Keeper<LocalSlot>>>,
    prompts: Prompts,
}

impl Store {
    pub(super) fn new(prompts: Prompts) -> Self {
        let store = Self { keeper: Lasting(RwSignal::new(Keeper::new(LocalSlot))), prompts };
        store.with_keeper(|_| {});
        storage::on_change(move || {
            if store.keeper.write_untracked().is_behind() {
                // An open question was about the progress as it stood.
                prompts.question.set(None);
                store.with_keeper(Keeper::refresh);
            }
        });
        store
    }

    /// The whole save. Whatever reads it is run again when any of it changes.
    pub fn read(self) -> impl Deref<Target = Keeper<LocalSlot>> {
        self.keeper.read()
    }

    /// Replaces the whole save with what `new` makes of it, for an import or a reset.
    pub fn replace<E>(self, new: impl FnOnce(&Save) -> Result<Save, E>) -> Result<(), E> {
        self.with_keeper(|keeper| keeper.replace(new))
    }

    /// Changes a part that is not on screen.
    pub fn change<P: Part, T>(self, mut part: P, change: impl FnOnce(&mut P) -> T) -> T {
        self.with_keeper(|keeper| keeper.change(&mut part, change))
    }

    /// Follows one part of the save, for as long as the calling component lasts.
    pub fn open<P: Part + Send + Sync + 'static>(self, first: P) -> Saved<P> {
        let first = self.with_keeper(|keeper| keeper.open(&first));
        let part = Memo::new(move |shown| {
            let shown = shown.unwrap_or(&first);
            self.read().latest(shown).unwrap_or_else(|| shown.clone())
        });
        Saved { store: self, part: Lasting(part) }
    }

    fn with_keeper<T>(self, action: impl FnOnce(&mut Keeper<LocalSlot>) -> T) -> T {
        let mut keeper = self.keeper.write();
        let result = action(&mut keeper);
        if let Some(trouble) = keeper.take_trouble() {
            self.prompts.notify(text::game::trouble(trouble));
        }
        focus::rescue();
        result
    }
}

/// One part of the save: a game, a setting or a link.
pub struct Saved<P: Send + Sync + 'static> {
    store: Store,
    part: Lasting<Memo<P>>,
}

impl<P: Send + Sync> Copy for Saved<P> {}

impl<P: Send + Sync> Clone for Saved<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Part + Send + Sync> Saved<P> {
    /// Whatever reads it is run again when it changes.
    pub fn read(self) -> impl Deref<Target = P> {
        self.part.read()
    }

    /// Changes it and saves it. If another tab got there first, the screen catches up instead.
    pub fn change(self, change: impl FnOnce(&mut P)) {
        let mut shown = self.part.get_untracked();
        self.store.with_keeper(|keeper| _ = keeper.play(&mut shown, change));
    }
}
