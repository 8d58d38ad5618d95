//! Adding records, from wherever they come, and writing a change whole or not at all.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::kept::Kept;
use super::{Classroom, Full, Memory, Records, keys};
use crate::play::save::to_value;
use crate::rules::id::Id;
use crate::rules::link::HandIn;
use crate::rules::list::{List, Snapshot};
use crate::rules::list_result::ListResult;
use crate::rules::moment::Moment;

/// A new list or a hand-in leaves this many characters free, so that the save always has room.
pub(super) const SPARE: usize = 100_000;

/// Records on their way in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    pub(super) lists: Vec<Kept>,
    pub(super) snapshots: Vec<Snapshot>,
    /// By their keys.
    pub(super) results: Memory,
}

/// What a batch has that is not here yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    pub new_lists: usize,
    pub later_lists: usize,
    /// Those that were handed in.
    pub results: usize,
}

/// Each key's new value, or `None` to delete it.
pub(super) type Changes = BTreeMap<String, Option<Value>>;

impl Batch {
    /// Records that are damaged, or of no known kind, are left out.
    pub fn of(records: Memory) -> Self {
        let mut batch = Self::default();
        for (key, value) in records {
            if let Some(id) = keys::id_of_list(&key) {
                let kept = serde_json::from_value(value).ok();
                batch.lists.extend(kept.filter(|kept: &Kept| kept.is_for(id)));
            } else if key.starts_with(keys::WORDS) {
                batch.snapshots.extend(serde_json::from_value(value).ok());
            } else if keys::is_record(&key) && value.is_string() {
                batch.results.insert(key, value);
            }
        }
        batch
    }

    pub fn is_empty(&self) -> bool {
        self.lists.is_empty() && self.results.is_empty()
    }

    /// The same, with lists that are not the player's to edit until they say so, and without what was
    /// played on the other device, which is not theirs to hand in.
    pub fn as_someone_elses(&self) -> Self {
        let mut batch = self.clone();
        batch.results.retain(|key, _| key.starts_with(keys::RESULT));
        batch.lists.iter_mut().for_each(|kept| kept.own = false);
        batch
    }

    pub(super) fn add_list(&mut self, list: &List, own: bool, added: Moment) {
        self.lists.push(Kept::of(list, own, added));
        // A released hand-in has no words, and may come long after the list was edited.
        if !list.edition().at.is_known() {
            self.snapshots.push(Snapshot::of(list));
        }
    }

    pub(super) fn add_result(&mut self, key: String, HandIn { snapshot, result }: &HandIn) {
        if self.snapshots.last() != Some(snapshot) {
            self.snapshots.push(snapshot.clone());
        }
        self.results.entry(key).or_insert_with(|| to_value(result));
    }
}

impl<R: Records> Classroom<R> {
    /// What adding a batch would do, or `Full` if that and so many characters `besides` would not fit.
    pub fn foresee(&self, batch: &Batch, besides: usize) -> Result<Additions, Full> {
        let changes = self.plan(batch);
        self.check_room(&changes, besides).map(|()| self.additions(&changes))
    }

    /// Adds an import, or what was deleted. These fitted once, so they may take all the room there is.
    pub fn take_in(&mut self, batch: &Batch) -> Result<Additions, Full> {
        self.add(batch, 0)
    }

    pub(super) fn add(&mut self, batch: &Batch, spare: usize) -> Result<Additions, Full> {
        let changes = self.plan(batch);
        let additions = self.additions(&changes);
        self.check_room(&changes, spare)?;
        self.apply(&changes).map(|()| additions)
    }

    pub(super) fn plan(&self, batch: &Batch) -> Changes {
        let mut changes = Changes::new();
        for (id, kept) in self.merged(&batch.lists) {
            if self.read(&keys::list(id)).as_ref() != Some(&kept) {
                changes.insert(keys::list(id), kept.id().map(|_| to_value(&kept)));
            }
        }
        // Of two for one edition, the one that has its words is the later in this order.
        let (wordless, whole): (Vec<_>, Vec<_>) =
            batch.snapshots.iter().partition(|it| it.words.is_empty());
        for snapshot in wordless.into_iter().chain(whole) {
            let key = keys::words(snapshot.list, snapshot.edition);
            let adds_words = |it: Snapshot| it.words.is_empty() && !snapshot.words.is_empty();
            if self.read(&key).is_none_or(adds_words) {
                changes.insert(key, Some(to_value(snapshot)));
            }
        }
        let is_new = |key: &String, value: &Value| {
            self.value(key).as_ref() != Some(value) && self.read::<ListResult>(key).is_none()
        };
        let new = batch.results.iter().filter(|(key, value)| is_new(key, value));
        changes.extend(new.map(|(key, value)| (key.clone(), Some(value.clone()))));
        changes.retain(|key, value| value.is_some() || self.keys.contains(key));
        changes
    }

    /// Each record that some new ones bear on, as it would be with them.
    fn merged(&self, new: &[Kept]) -> BTreeMap<Id, Kept> {
        let stored = |id: Id| self.read::<Kept>(&keys::list(id)).filter(|kept| kept.is_for(id));
        let mut merged = BTreeMap::new();
        for (id, kept) in new.iter().filter_map(|kept| Some((kept.id()?, kept))) {
            let first = || stored(id).unwrap_or_else(|| kept.clone());
            merged.entry(id).or_insert_with(first).merge(kept.clone());
        }
        for id in new.iter().flat_map(Kept::former) {
            if let Some(kept) = stored(id) {
                merged.entry(id).or_insert(kept);
            }
        }
        // A list from before ids replaces what it was under its former ids.
        let editions = self.lists.values().chain(merged.values()).flat_map(|kept| &kept.editions);
        let heirs = editions.map(|it| &it.edition).filter(|it| !it.former.is_empty());
        let heirs = Vec::from_iter(heirs.cloned());
        for kept in merged.values_mut() {
            kept.editions.retain(|it| !heirs.iter().any(|heir| heir.replaces(&it.edition)));
        }
        merged
    }

    fn additions(&self, changes: &Changes) -> Additions {
        let mut additions = Additions::default();
        for (key, value) in changes.iter().filter_map(|(key, it)| Some((key, it.as_ref()?))) {
            let Ok(new) = serde_json::from_value::<Kept>(value.clone()) else {
                additions.results += usize::from(key.starts_with(keys::RESULT));
                continue;
            };
            let mut ids = new.id().into_iter().chain(new.former());
            match ids.find_map(|id| self.lists.get(&id)) {
                Some(old) => {
                    let mut editions = new.editions.iter().map(|it| &it.edition);
                    let is_later =
                        editions.any(|new| !old.editions.iter().any(|it| it.edition.is(new)));
                    additions.later_lists += usize::from(is_later);
                }
                None => additions.new_lists += 1,
            }
        }
        additions
    }

    pub(super) fn check_room(&self, changes: &Changes, besides: usize) -> Result<(), Full> {
        let size =
            |key: &str, value: Option<&Value>| value.map_or(0, |it| self.records.size_of(key, it));
        let growth = changes.iter().map(|(key, value)| {
            size(key, value.as_ref()).saturating_sub(size(key, self.records.get(key).as_ref()))
        });
        match growth.sum() {
            0 => Ok(()),
            growth => self.records.has_room(growth + besides).then_some(()).ok_or(Full),
        }
    }

    /// Writes before it deletes, and takes back what it wrote if any write fails.
    pub(super) fn apply(&mut self, changes: &Changes) -> Result<(), Full> {
        let mut written = Vec::<(&String, Option<Value>)>::new();
        for (key, value) in changes.iter().filter_map(|(key, it)| Some((key, it.as_ref()?))) {
            let old = self.records.get(key);
            if self.records.set(key, value).is_err() {
                written.into_iter().rev().for_each(|(key, old)| match old {
                    Some(old) => _ = self.records.set(key, &old),
                    None => self.records.delete(key),
                });
                return Err(Full);
            }
            written.push((key, old));
        }
        let settled = changes.keys().filter(|key| self.waiting.remove(*key).is_some());
        let settled = BTreeSet::from_iter(settled.cloned());
        if !settled.is_empty() {
            self.drop_from_released(&settled);
        }
        for (key, value) in changes {
            if value.is_none() {
                self.records.delete(key);
            }
            self.index(key, value.is_some());
        }
        Ok(())
    }

    /// Deletes records, and the words of any of `lists` that nothing needs any more. It returns them.
    pub(super) fn delete(&mut self, doomed: Vec<String>, lists: &[Id]) -> Batch {
        let mut deleted = self.delete_keys(doomed);
        for &list in lists {
            let has = |kind| self.keys_under(keys::under(kind, list)).next().is_some();
            if !has(keys::RESULT)
                && !has(keys::PLAYED)
                && !self.lists.contains_key(&self.home_of(list))
            {
                let unused = self.keys_under(keys::under(keys::WORDS, list)).cloned().collect();
                deleted.append(&mut self.delete_keys(unused));
            }
        }
        Batch::of(deleted)
    }

    fn delete_keys(&mut self, doomed: Vec<String>) -> Memory {
        let deleted =
            doomed.iter().filter_map(|key| Some((key.clone(), self.value(key)?))).collect();
        // Only a write can fail.
        let _ = self.apply(&doomed.into_iter().map(|key| (key, None)).collect());
        deleted
    }
}
