//! The results that a teacher has been handed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::changes::SPARE;
use super::kept::KeptEdition;
use super::table::{Filed, Row, Table, TableKey};
use super::{Batch, Classroom, Full, Records, keys};
use crate::rules::id::Id;
use crate::rules::link::HandIn;
use crate::rules::list::Snapshot;
use crate::rules::list_result::ListResult;
use crate::rules::moment::Moment;

/// What can be said of a table without reading its results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub key: TableKey,
    pub title: String,
    pub pupils: usize,
    /// When its list came here, or else when that was made.
    pub at: Moment,
}

impl<R: Records> Classroom<R> {
    /// Keeps hand-ins, all or none, and says how many were not here already.
    pub fn hand_in(&mut self, hand_ins: &[HandIn]) -> Result<usize, Full> {
        let mut batch = Batch::default();
        for hand_in in hand_ins {
            batch.add_result(keys::result(hand_in.snapshot.list, &hand_in.result), hand_in);
        }
        self.add(&batch, SPARE).map(|additions| additions.results)
    }

    pub fn table_for(&self, hand_in: &HandIn) -> TableKey {
        (self.home_of(hand_in.snapshot.list), hand_in.result.activity)
    }

    /// The newest list's first.
    pub fn headings(&self) -> Vec<Heading> {
        let (mut homes, mut pupils) = (BTreeMap::new(), BTreeMap::<TableKey, BTreeSet<Id>>::new());
        let results = self.keys_under(keys::RESULT.into());
        for (list, activity, learner) in results.filter_map(|key| keys::parts_of_result(key)) {
            let home = *homes.entry(list).or_insert_with(|| self.home_of(list));
            pupils.entry((home, activity)).or_default().insert(learner);
        }
        let heading = |(key, pupils): (TableKey, BTreeSet<Id>)| {
            let (title, at) = match self.lists.get(&key.0) {
                Some(kept) => (kept.editions[0].now.title.clone(), kept.added),
                None => {
                    let Snapshot { title, at, .. } = self.last_snapshot(key.0);
                    (title, at)
                }
            };
            Heading { key, title, pupils: pupils.len(), at }
        };
        let mut headings = Vec::from_iter(pupils.into_iter().map(heading));
        headings.sort_by_key(|heading| Reverse(heading.at));
        headings
    }

    /// `None` if it has no results.
    pub fn table(&self, key @ (list, _): TableKey) -> Option<Table> {
        let mut editions = BTreeMap::<(Id, Id), Vec<(String, ListResult)>>::new();
        for (list, key) in self.result_keys(key) {
            if let Some(result) = self.read::<ListResult>(&key) {
                editions.entry((list, result.edition)).or_default().push((key, result));
            }
        }
        let filed =
            |((list, edition), results)| Filed { snapshot: self.snapshot(list, edition), results };
        let filed = Vec::from_iter(editions.into_iter().map(filed));
        let kept = self.lists.get(&list).into_iter().flat_map(|kept| &kept.editions);
        let lists = Vec::from_iter(kept.filter_map(KeptEdition::list));
        let now = match &lists[..] {
            [] => vec![self.last_snapshot(list)],
            lists => lists.iter().map(Snapshot::of).collect(),
        };
        (!filed.is_empty()).then(|| Table::of(key, lists, &now, &filed))
    }

    pub fn delete_table(&mut self, key: TableKey) {
        let doomed = self.result_keys(key).into_iter().map(|(_, key)| key).collect();
        self.delete(doomed, &self.ids_of(key.0));
    }

    pub fn delete_row(&mut self, (list, _): TableKey, row: &Row) {
        self.delete(vec![row.key.clone()], &self.ids_of(list));
    }

    /// It has no words where they have been lost, or have never been here.
    pub(super) fn snapshot(&self, list: Id, edition: Id) -> Snapshot {
        let stored = self.read(&keys::words(list, edition));
        stored.unwrap_or(Snapshot { list, edition, ..Snapshot::default() })
    }

    fn last_snapshot(&self, list: Id) -> Snapshot {
        let all = self.keys_under(keys::under(keys::WORDS, list)).filter_map(|key| self.read(key));
        all.max_by_key(|it: &Snapshot| it.at).unwrap_or_default()
    }

    fn result_keys(&self, (list, activity): TableKey) -> Vec<(Id, String)> {
        let of =
            |id| self.keys_under(keys::results_in(id, activity)).map(move |key| (id, key.clone()));
        self.ids_of(list).into_iter().flat_map(of).collect()
    }
}
