//! The shelf of word lists, kept in step with storage and with other tabs.

use std::ops::Deref;

use super::shell::Shell;
use super::store::{Saved, Store};
use crate::play::lists::{Full, Lists};
use crate::web::browser::storage::LocalShelf;

#[derive(Clone, Copy)]
pub struct ListStore {
    store: Store,
    lists: Saved<Lists>,
}

impl ListStore {
    /// It is read when a page first asks for it, which the home page never does.
    pub fn get() -> Self {
        Shell::lasting(|| {
            let store = Store::new(LocalShelf::LISTS, Shell::get().prompts);
            Self { store, lists: store.open(Lists::default()) }
        })
    }

    /// Whatever reads it is run again when it changes.
    pub fn read(self) -> impl Deref<Target = Lists> {
        self.lists.read()
    }

    /// Changes the shelf as it is stored now. It is `Full` too if the browser would not store that.
    pub fn change(
        self,
        mut change: impl FnMut(&mut Lists) -> Result<(), Full>,
    ) -> Result<(), Full> {
        let mut changed = Ok(());
        self.store
            .with_keeper(&mut |keeper| changed = keeper.change(&mut Lists::default(), &mut change));
        changed.and(if self.is_stored() { Ok(()) } else { Err(Full) })
    }

    /// Whether all of it would outlast a reload.
    pub fn is_stored(self) -> bool {
        !self.store.read().has_unsaved_changes()
    }
}
