//! The shelf of lists and the class's results, each kept in step with storage and with other tabs.

use std::ops::Deref;

use super::shell::Shell;
use super::store::{Saved, Store};
use crate::play::homework::Homework;
use crate::play::lists::Lists;
use crate::play::save::{Collection, Full};
use crate::web::browser::storage::LocalShelf;

pub type ListStore = CollectionStore<Lists>;
pub type HomeworkStore = CollectionStore<Homework>;

#[derive(Clone)]
pub struct CollectionStore<C: Send + Sync + 'static> {
    store: Store,
    collection: Saved<C>,
}

impl<C: Clone + Send + Sync> Copy for CollectionStore<C> {}

impl<C: Collection + Send + Sync> CollectionStore<C> {
    /// It is read when a page first asks for it, which the home page never does.
    pub fn get() -> Self {
        Shell::lasting(|| {
            let store = Store::new(LocalShelf::named(C::KEY), Shell::get().prompts);
            Self { store, collection: store.open(C::default()) }
        })
    }

    /// Whatever reads it is run again when it changes.
    pub fn read(self) -> impl Deref<Target = C> {
        self.collection.read()
    }

    /// Changes it as it is stored now. It is `Full` too if the browser would not store that.
    pub fn change<T>(self, mut change: impl FnMut(&mut C) -> Result<T, Full>) -> Result<T, Full> {
        let mut changed = Err(Full);
        self.store
            .with_keeper(&mut |keeper| changed = keeper.change(&mut C::default(), &mut change));
        if self.is_stored() { changed } else { Err(Full) }
    }

    /// The same for a change that needs no room.
    pub fn edit(self, mut edit: impl FnMut(&mut C)) {
        self.store.with_keeper(&mut |keeper| keeper.change(&mut C::default(), &mut edit));
    }

    /// Adds what an import has, and says whether it was all kept.
    pub fn take_in(self, theirs: &C) -> bool {
        theirs.count() == 0 || self.change(|own| own.merge(theirs)).is_ok()
    }

    /// Whether all of it would outlast a reload.
    pub fn is_stored(self) -> bool {
        !self.store.read().has_unsaved_changes()
    }
}
