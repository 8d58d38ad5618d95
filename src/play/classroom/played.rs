//! The results of lists that were finished on this device. Each is kept, whatever is played next.

use std::cmp::Reverse;

use super::{Batch, Classroom, Full, Records, keys};
use crate::play::{FinishedPass, Pass};
use crate::rules::id::Id;
use crate::rules::link::HandIn;
use crate::rules::list::{List, Snapshot};
use crate::rules::list_result::{Learner, ListResult};
use crate::rules::moment::Moment;

impl<R: Records> Classroom<R> {
    /// A pass's result: as it was kept, or else as of now.
    pub fn result_of(
        &self,
        list: &List,
        finished: &FinishedPass,
        device: u32,
        now: Moment,
    ) -> HandIn {
        let FinishedPass { pass: Pass { number, seed }, activity, ref answers } = *finished;
        let id = ListResult::id_of(seed.unwrap_or(device), activity, number, answers);
        let played = self.played(list.edition().list);
        let latest = played.first().map(|it| it.result.at).unwrap_or_default();
        played.into_iter().find(|it| it.result.id == id).unwrap_or_else(|| HandIn {
            snapshot: Snapshot::of(list),
            result: ListResult {
                id,
                learner: Learner::default(),
                edition: list.edition().key(),
                activity,
                at: if seed.is_some() { now.after(latest) } else { Moment(number) },
                answers: answers.iter().cloned().map(Some).collect(),
            },
        })
    }

    pub fn keep_played(&mut self, played: &HandIn) -> Result<(), Full> {
        let mut batch = Batch::default();
        batch.add_result(keys::played(played.snapshot.list, played.result.id), played);
        self.take_in(&batch).map(drop)
    }

    pub fn has_played(&self, list: Id) -> bool {
        self.played_keys(list).next().is_some()
    }

    /// The latest first.
    pub fn played(&self, list: Id) -> Vec<HandIn> {
        let read = |(list, key): (Id, &String)| {
            let result: ListResult = self.read(key)?;
            Some(HandIn { snapshot: self.snapshot(list, result.edition), result })
        };
        let mut played = Vec::from_iter(self.played_keys(list).filter_map(read));
        played.sort_by_key(|it| Reverse(it.result.at));
        played
    }

    fn played_keys(&self, list: Id) -> impl Iterator<Item = (Id, &String)> {
        let of = |id| self.keys_under(keys::under(keys::PLAYED, id)).map(move |key| (id, key));
        self.ids_of(self.home_of(list)).into_iter().flat_map(of)
    }
}
