//! Making a list's editions, and keeping each word's id from one to the next.

use std::collections::BTreeSet;

use super::edition::Edition;
use super::revision::Revision;
use super::{Entry, List};
use crate::rules::id::Id;
use crate::rules::moment::Moment;

impl List {
    pub(crate) fn edition(&self) -> &Edition {
        &self.edition
    }

    pub(crate) fn with_edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// These words as a new list.
    pub(crate) fn made(self, id: Id, now: Moment) -> Self {
        Self { edition: Edition::first(id, &self.content(), now), ..self }
    }

    /// The same for several at once, from one random id.
    pub(crate) fn all_made(lists: Vec<Self>, first: Id, now: Moment) -> Vec<Self> {
        let ids = std::iter::successors(Some(first), |id| Some(id.next()));
        lists.into_iter().zip(ids).map(|(list, id)| list.made(id, now)).collect()
    }

    /// These words as the edition after `old`. Each that stays, or is corrected, keeps its id.
    pub(crate) fn edited_from(mut self, old: &Self, apart: &[String], now: Moment) -> Self {
        let revision = self.revision_of(old, apart);
        let origin = |place| revision.origin(place).map(|origin| old.entries[origin].id);
        let mut taken = BTreeSet::from_iter((0..self.entries.len()).filter_map(origin));
        for (place, entry) in self.entries.iter_mut().enumerate() {
            entry.id = origin(place).unwrap_or_else(|| free_id(entry.id, &mut taken));
        }
        self.following(&old.edition, now)
    }

    /// The same for words that have their ids already.
    pub(crate) fn following(self, old: &Edition, now: Moment) -> Self {
        Self { edition: old.next(&self.content(), now), ..self }
    }

    pub(crate) fn revision_of(&self, old: &Self, apart: &[String]) -> Revision {
        Revision::between(&old.words(), &self.words(), apart)
    }

    /// Whether it would be played and shown just as `other` is.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Entry, &Entry)| {
            (&one.secret, &one.clue) == (&other.secret, &other.clue)
        };
        (&self.title, self.lives, self.setup) == (&other.title, other.lives, other.setup)
            && self.entries.len() == other.entries.len()
            && self.entries.iter().zip(&other.entries).all(is_same)
    }

    /// A lone word with no name and no id is a round of Hangman that someone shared.
    pub(crate) fn is_shared_round(&self) -> bool {
        self.entries.len() == 1 && self.title.is_empty() && !self.edition.at.is_known()
    }

    pub(crate) fn words(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.secret.as_str()).collect()
    }

    /// A line for each entry, as links and records have them.
    pub(crate) fn entry_lines(&self) -> String {
        lines(&self.entries)
    }

    fn content(&self) -> String {
        content(&self.title, self.lives, &self.entries) + "\n" + &self.setup.describe()
    }
}

/// Gives a word that comes twice two ids, and the list the edition that its content implies.
pub(super) fn identify(title: &str, lives: u8, entries: &mut [Entry]) -> Edition {
    let mut taken = BTreeSet::new();
    entries.iter_mut().for_each(|entry| entry.id = free_id(entry.id, &mut taken));
    let list = Edition::id_from_words(title, entries.iter().map(|entry| entry.secret.as_str()));
    Edition::undated(list, &content(title, lives, entries))
}

fn free_id(mut id: Id, taken: &mut BTreeSet<Id>) -> Id {
    while !taken.insert(id) {
        id = id.next();
    }
    id
}

fn content(title: &str, lives: u8, entries: &[Entry]) -> String {
    format!("{lives}\n{title}\n{}", lines(entries))
}

fn lines(entries: &[Entry]) -> String {
    Vec::from_iter(entries.iter().map(Entry::line)).join("\n")
}
