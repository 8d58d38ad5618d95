//! Keeps the save in a slot that others share and that may fail.
//!
//! Every change re-reads the save, changes it and writes it, so two tabs or two terminals lose
//! nothing. When the slot fails, play goes on in memory.

use std::ops::Deref;

use super::{Part, Save, SaveError, key_in};

/// The slot refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotError;

/// Where the save lives: a browser's storage, or a file.
pub trait Slot {
    /// The save, or `None` if there is none yet.
    fn read(&mut self) -> Result<Option<Vec<u8>>, SlotError>;
    /// Replaces the save, whole or not at all.
    fn write(&mut self, save: &str) -> Result<(), SlotError>;
    /// Copies an unreadable save to a place where nothing is yet.
    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), SlotError>;
}

/// Something that the player should be told, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The slot cannot be read or written.
    NotSaving,
    /// The save was unreadable. It was set aside, and a new one begun.
    SetAside,
    /// One part was damaged. The save was set aside, and that part begun again.
    PartSetAside,
    /// The save is from a later release, and is left as it is.
    Newer,
}

/// Another tab or process has changed what the player was looking at, so their move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stale;

/// The save, kept in step with a slot.
pub struct Keeper<S> {
    slot: S,
    save: Save,
    /// What the slot held when last looked at. While that is unchanged, memory is no older.
    seen: Option<Vec<u8>>,
    /// The slot holds something that must not be written over.
    hands_off: bool,
    unsaved: bool,
    troubles: Vec<Trouble>,
    told: usize,
}

impl<S: Slot> Keeper<S> {
    /// Loads what the slot holds.
    pub fn new(slot: S) -> Self {
        let save = Save::default();
        let mut keeper = Self {
            slot,
            save,
            seen: None,
            hands_off: false,
            unsaved: false,
            troubles: Vec::new(),
            told: 0,
        };
        keeper.refresh();
        keeper
    }

    /// The slot.
    pub fn slot(&self) -> &S {
        &self.slot
    }

    /// A part as it is in the slot now. A damaged one is set aside, and begins again.
    pub fn open<P: Part>(&mut self, part: &P) -> P {
        self.refresh();
        self.save.latest(part).unwrap_or_else(|| {
            self.save.remove(&key_in(P::KEY, part.language()));
            self.set_aside(Trouble::PartSetAside);
            self.save.latest(part).unwrap_or_else(|| part.clone())
        })
    }

    /// Brings `part` up to date, changes it and saves it.
    pub fn change<P: Part, T>(&mut self, part: &mut P, change: impl FnOnce(&mut P) -> T) -> T {
        let before = self.open(part);
        *part = before.clone();
        let result = change(part);
        if *part != before {
            self.save.write(&before, part);
            self.unsaved = true;
        }
        self.store();
        result
    }

    /// The same for a move, which is meant for what is on screen and for nothing else.
    pub fn play<P: Part, T>(
        &mut self,
        shown: &mut P,
        play: impl FnOnce(&mut P) -> T,
    ) -> Result<T, Stale> {
        let seen = shown.clone();
        self.change(shown, |latest| if *latest == seen { Ok(play(latest)) } else { Err(Stale) })
    }

    /// Replaces the whole save with what `new` makes of it as it is now, for an import or a reset.
    pub fn replace<E>(&mut self, new: impl FnOnce(&Save) -> Result<Save, E>) -> Result<(), E> {
        self.refresh();
        (self.save, self.unsaved) = (new(&self.save)?, true);
        self.store();
        Ok(())
    }

    /// Whether another tab or process has saved since this one last looked.
    pub fn is_behind(&mut self) -> bool {
        self.slot.read().is_ok_and(|stored| stored != self.seen)
    }

    /// Catches up with whatever another tab or process has saved.
    pub fn refresh(&mut self) {
        let Ok(stored) = self.slot.read() else {
            (self.seen, self.hands_off) = (None, true);
            return self.report(Trouble::NotSaving);
        };
        if stored == self.seen {
            self.hands_off &= stored.is_some();
            return;
        }
        self.hands_off = false;
        self.seen = stored;
        match self.seen.as_deref().map_or_else(|| Ok(Save::default()), Save::parse) {
            Ok(save) => (self.save, self.unsaved) = (save, false),
            Err(SaveError::Newer) => {
                self.hands_off = true;
                self.report(Trouble::Newer);
            }
            Err(_) => self.set_aside(Trouble::SetAside),
        }
    }

    /// What an export holds: the slot's own bytes where this release cannot read them, and else
    /// the progress. `None` where a blank save would pass for one that could not be read.
    pub fn export(&self) -> Option<Vec<u8>> {
        let is_stand_in = !self.troubles.is_empty() && self.save == Save::default();
        match &self.seen {
            Some(stored) if self.hands_off => Some(stored.clone()),
            _ => (!is_stand_in).then(|| self.save.to_text().into_bytes()),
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

    /// Keeps a copy of what the slot holds, and only then writes over it.
    fn set_aside(&mut self, trouble: Trouble) {
        if !self.hands_off {
            self.hands_off = self.slot.set_aside(self.seen.as_deref().unwrap_or_default()).is_err();
            self.report(if self.hands_off { Trouble::NotSaving } else { trouble });
        }
        self.unsaved = true;
        self.store();
    }

    fn store(&mut self) {
        if self.unsaved && !self.hands_off {
            let text = self.save.to_text();
            match self.slot.write(&text) {
                Ok(()) => (self.seen, self.unsaved) = (Some(text.into_bytes()), false),
                Err(SlotError) => self.report(Trouble::NotSaving),
            }
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}

/// A keeper reads as the save that it last loaded or changed.
impl<S> Deref for Keeper<S> {
    type Target = Save;

    fn deref(&self) -> &Save {
        &self.save
    }
}
