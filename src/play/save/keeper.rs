//! Keeps progress on a shelf that others share and that may fail.
//!
//! Every change re-reads the save, changes it and writes it, so two tabs or two terminals lose
//! nothing. When the shelf fails, play goes on in memory.

use std::ops::Deref;

use super::{Progress, SaveError};

/// The shelf refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShelfError;

/// Where the save lives: a browser's storage, or a file.
pub trait Shelf {
    /// The save, or `None` if there is none yet.
    fn read(&mut self) -> Result<Option<Vec<u8>>, ShelfError>;
    /// Replaces the save, whole or not at all.
    fn write(&mut self, save: &str) -> Result<(), ShelfError>;
    /// Copies an unreadable save to a place where nothing is yet.
    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), ShelfError>;
}

/// Something that the player should be told, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The shelf cannot be read or written.
    NotSaving,
    /// The save was unreadable. It was set aside, and a new one begun.
    SetAside,
    /// The save is from a later release, and is left as it is.
    Newer,
}

/// A player's progress, kept in step with a shelf.
pub struct Keeper<S> {
    shelf: S,
    progress: Progress,
    /// What the shelf held when last looked at. While that is unchanged, memory is no older.
    seen: Option<Vec<u8>>,
    /// The shelf holds something that must not be written over.
    hands_off: bool,
    unsaved: bool,
    troubles: Vec<Trouble>,
    told: usize,
}

impl<S: Shelf> Keeper<S> {
    /// Loads what the shelf holds.
    pub fn new(shelf: S) -> Self {
        let progress = Progress::default();
        let mut keeper = Self {
            shelf,
            progress,
            seen: None,
            hands_off: false,
            unsaved: false,
            troubles: Vec::new(),
            told: 0,
        };
        keeper.refresh();
        keeper
    }

    /// The shelf.
    pub fn shelf(&self) -> &S {
        &self.shelf
    }

    /// Applies `change` to the latest progress, and saves the result.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.refresh();
        let result = change(&mut self.progress);
        self.save();
        result
    }

    /// Whether another tab or process has saved since this one last looked.
    pub fn is_behind(&mut self) -> bool {
        self.shelf.read().is_ok_and(|stored| stored != self.seen)
    }

    /// Catches up with whatever another tab or process has saved.
    pub fn refresh(&mut self) {
        let Ok(stored) = self.shelf.read() else {
            (self.seen, self.hands_off) = (None, true);
            return self.report(Trouble::NotSaving);
        };
        if stored == self.seen {
            self.hands_off &= stored.is_some();
            return;
        }
        self.hands_off = false;
        self.seen = stored;
        let Some(bytes) = &self.seen else { return self.adopt(Progress::default()) };
        match Progress::from_save(bytes) {
            Ok(progress) => self.adopt(progress),
            Err(SaveError::Newer) => {
                self.hands_off = true;
                self.report(Trouble::Newer);
            }
            Err(_) => {
                self.hands_off = self.shelf.set_aside(bytes).is_err();
                self.report(if self.hands_off { Trouble::NotSaving } else { Trouble::SetAside });
                self.save();
            }
        }
    }

    /// What an export holds: the shelf's own bytes where this release cannot read them, and else
    /// the progress. `None` where a blank save would pass for one that could not be read.
    pub fn export(&self) -> Option<Vec<u8>> {
        let is_stand_in = !self.troubles.is_empty() && self.progress == Progress::default();
        match &self.seen {
            Some(stored) if self.hands_off => Some(stored.clone()),
            _ => (!is_stand_in).then(|| self.progress.to_save().into_bytes()),
        }
    }

    /// Whether the last change exists only in memory.
    pub fn has_unsaved_changes(&self) -> bool {
        self.unsaved
    }

    /// The next trouble that the player has not been told of.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.told)?;
        self.told += 1;
        Some(trouble)
    }

    fn adopt(&mut self, mut progress: Progress) {
        progress.keep_link_of(&self.progress);
        self.progress = progress;
    }

    fn save(&mut self) {
        let save = self.progress.to_save();
        self.unsaved = self.seen.as_deref() != Some(save.as_bytes());
        if self.unsaved && !self.hands_off {
            match self.shelf.write(&save) {
                Ok(()) => (self.seen, self.unsaved) = (Some(save.into_bytes()), false),
                Err(ShelfError) => self.report(Trouble::NotSaving),
            }
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}

/// A keeper reads as the progress that it last loaded or changed.
impl<S> Deref for Keeper<S> {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.progress
    }
}
