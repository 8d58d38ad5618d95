//! Making, editing, finding and deleting lists.

use std::cmp::Reverse;

use super::changes::{Changes, SPARE};
use super::kept::{Kept, KeptEdition};
use super::split::renamed;
use super::{Batch, Classroom, Full, Records, keys};
use crate::play::save::to_value;
use crate::rules::id::Id;
use crate::rules::list::{Edition, List, Setup};
use crate::rules::moment::Moment;

/// An edition on the shelf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub list: List,
    /// Of any other, the player may not know the answers.
    pub is_own: bool,
    /// Where the list was edited in several places, this version's number and how many there are.
    pub version: Option<(usize, usize)>,
    pub can_undo: bool,
}

impl<R: Records> Classroom<R> {
    /// The newest first.
    pub fn shelf(&self) -> Vec<Shelved> {
        let mut lists = Vec::from_iter(self.lists.values());
        lists.sort_by_key(|kept| Reverse((kept.added, kept.editions[0].edition.at)));
        let each = |kept| Kept::each_edition(kept).filter_map(|(kept, it)| shelved(kept, it));
        lists.into_iter().flat_map(each).collect()
    }

    /// A link's list as it is here: that edition, or the latest that was made from it.
    pub fn find(&self, linked: &List) -> Option<Shelved> {
        let (kept, found) = self.find_edition(linked.edition())?;
        shelved(kept, found)
    }

    /// What a link plays: a later edition if there is one here, in the link's own activity.
    pub fn to_play(&self, linked: List) -> List {
        match self.find(&linked).map(|found| found.list) {
            Some(same) if same.edition().is(linked.edition()) => same.with_setup(linked.setup()),
            Some(later) => {
                let setup = Setup { activity: linked.setup().activity, ..later.setup() };
                later.with_setup(setup)
            }
            None => linked,
        }
    }

    /// Keeps new lists or editions as the player's own, all or none. The first comes first on the shelf.
    pub fn add_own(&mut self, lists: &[List], now: Moment) -> Result<(), Full> {
        let (mut batch, mut added) = (Batch::default(), self.top());
        for list in lists.iter().rev() {
            added = now.after(added);
            batch.add_list(list, true, added);
        }
        self.add(&batch, SPARE).map(drop)
    }

    /// Keeps a list from a link, unless a later edition is here.
    pub fn add_linked(&mut self, list: &List, now: Moment) -> Result<(), Full> {
        let edition = list.edition();
        // Released links that differ only in their clues or lives do not say which is the later.
        let is_twin = !edition.at.is_known() && self.lists.contains_key(&edition.list);
        if list.is_shared_round() || is_twin && edition.former.is_empty() {
            return Ok(());
        }
        let mut batch = Batch::default();
        batch.add_list(list, false, now.after(self.top()));
        self.add(&batch, SPARE).map(drop)
    }

    /// Takes back the last edit with another, so that the change reaches whoever has its link.
    pub fn undo_edit(&mut self, list: &List, now: Moment) -> Result<(), Full> {
        let Some((_, found)) = self.find_edition(list.edition()) else { return Ok(()) };
        let Some(before) = found.before.as_ref().and_then(|it| it.list()) else { return Ok(()) };
        self.add_own(&[before.following(&found.edition, now)], now)
    }

    /// Keeps a copy beside a list, under the first name from `name` that no list has.
    pub fn duplicate(
        &mut self,
        Shelved { list, is_own, .. }: &Shelved,
        name: impl Fn(&str, usize) -> String,
        (id, now): (Id, Moment),
    ) -> Result<(), Full> {
        let editions = || self.lists.values().flat_map(|kept| &kept.editions);
        let is_free = |copy: &List| editions().all(|it| it.now.title != copy.title());
        let mut copies = (2..).filter_map(|number| renamed(list, |title| name(title, number)));
        let copy = copies.find(is_free).ok_or(Full)?.made(id, now.after(list.edition().at));
        let added = self.lists.get(&list.edition().list).map_or(now, |kept| kept.added);
        let mut batch = Batch::default();
        batch.add_list(&copy, *is_own, added);
        self.add(&batch, SPARE).map(drop)
    }

    /// Deletes one version of a list, and returns what [`Self::take_in`] would bring it back from.
    /// Its results stay.
    pub fn delete_list(&mut self, edition: &Edition) -> Batch {
        let key = keys::list(edition.list);
        let Some(kept) = self.read::<Kept>(&key) else { return Batch::default() };
        let mut left = kept.clone();
        left.editions.retain(|it| !it.edition.is(edition));
        if left.editions.is_empty() {
            return self.delete(vec![key], &self.ids_of(edition.list));
        }
        // It is smaller than what it replaces, so there is room.
        let _ = self.apply(&Changes::from([(key, Some(to_value(&left)))]));
        let mut deleted = kept;
        deleted.editions.retain(|it| it.edition.is(edition));
        Batch { lists: vec![deleted], ..Batch::default() }
    }

    fn find_edition(&self, linked: &Edition) -> Option<(&Kept, &KeptEdition)> {
        let nearness = |edition: &Edition| match edition.at.is_known() {
            _ if edition.is(linked) => Some(2),
            _ if edition.replaces(linked) => Some(1),
            // The link may be older still, from before a change to a clue that left no trace.
            true if edition.list == linked.list && !linked.at.is_known() => Some(0),
            _ => None,
        };
        let all = self.lists.values().flat_map(Kept::each_edition);
        let ranked = all.filter_map(|it| Some(((nearness(&it.1.edition)?, it.1.edition.at), it)));
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, found)| found)
    }

    fn top(&self) -> Moment {
        self.lists.values().map(|kept| kept.added).max().unwrap_or_default()
    }
}

fn shelved(kept: &Kept, found: &KeptEdition) -> Option<Shelved> {
    let (place, count) = (kept.editions.iter().position(|it| it == found)?, kept.editions.len());
    Some(Shelved {
        list: found.list()?,
        is_own: kept.own,
        version: (count > 1).then_some((count - place, count)),
        can_undo: kept.own && found.before.is_some(),
    })
}
