//! A device's word lists, and the results that were played on it or handed in to it.
//!
//! Each is a record with a key of its own. Tabs then never write over one another, damage to one
//! record harms no other, and adding what is already here changes nothing.

mod changes;
mod columns;
mod device;
mod homework;
mod kept;
mod keys;
mod played;
mod records;
mod released;
mod shelf;
mod split;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::changes::{Additions, Batch};
pub use self::columns::Column;
pub use self::device::Device;
pub use self::homework::Heading;
use self::kept::Kept;
pub use self::records::{Full, Memory, Records};
pub use self::released::DOCUMENTS as RELEASED_DOCUMENTS;
pub use self::shelf::Shelved;
pub use self::split::{LONG_LINK, split};
pub use self::table::{Row, Table, TableKey};
use crate::rules::id::Id;

pub struct Classroom<R> {
    records: R,
    /// What the released documents hold that there is no room to copy yet.
    waiting: Memory,
    /// The key of every record. Results are counted from these, and read only to be shown.
    keys: BTreeSet<String>,
    lists: BTreeMap<Id, Kept>,
}

impl<R: Records> Classroom<R> {
    pub fn open(records: R) -> Self {
        let (waiting, keys, lists) = Default::default();
        let mut classroom = Self { records, waiting, keys, lists };
        classroom.read_again();
        classroom
    }

    /// Catches up with whatever other tabs have done.
    pub fn read_again(&mut self) {
        (self.waiting, self.keys, self.lists) = Default::default();
        self.records.keys().iter().for_each(|key| self.index(key, true));
        self.copy_released();
    }

    /// Catches up with another tab's change to one key, and says whether that concerns it.
    pub fn notice(&mut self, key: &str) -> bool {
        if RELEASED_DOCUMENTS.contains(&key) {
            self.read_again();
            return true;
        }
        if keys::is_record(key) {
            self.waiting.remove(key);
            self.index(key, self.records.get(key).is_some());
        }
        keys::is_record(key)
    }

    /// Every record as it is stored, with whatever a later release has added to it.
    pub fn export(&self) -> Memory {
        self.keys.iter().filter_map(|key| Some((key.clone(), self.value(key)?))).collect()
    }

    pub fn into_records(self) -> R {
        self.records
    }

    fn index(&mut self, key: &str, is_there: bool) {
        if let Some(id) = keys::id_of_list(key) {
            match self.read::<Kept>(key).filter(|kept| kept.is_for(id)) {
                Some(kept) => self.lists.insert(id, kept),
                None => self.lists.remove(&id),
            };
        }
        if is_there && keys::is_record(key) {
            self.keys.insert(key.into());
        } else {
            self.keys.remove(key);
        }
    }

    fn value(&self, key: &str) -> Option<Value> {
        self.waiting.get(key).cloned().or_else(|| self.records.get(key))
    }

    /// `None` for one that is damaged, too.
    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_value(self.value(key)?).ok()
    }

    fn keys_under(&self, prefix: String) -> impl Iterator<Item = &String> {
        self.keys.range(prefix.clone()..).take_while(move |key| key.starts_with(&prefix))
    }

    /// The list that goes by an id now. One from before ids had another id before each edit.
    fn home_of(&self, id: Id) -> Id {
        let heir = || self.lists.iter().find(|(_, kept)| kept.former().contains(&id));
        if self.lists.contains_key(&id) { id } else { heir().map_or(id, |(heir, _)| *heir) }
    }

    /// Every id that a list's results may be under.
    fn ids_of(&self, list: Id) -> Vec<Id> {
        let former = self.lists.get(&list).map(Kept::former).unwrap_or_default();
        [list]
            .into_iter()
            .chain(former.into_iter().filter(|id| self.home_of(*id) == list))
            .collect()
    }
}
