//! The results that a teacher has been handed. They are a document apart from the save.

mod device;
mod pile;
mod table;

pub use self::device::Device;
use self::pile::Pile;
pub use self::table::{Column, Row, Table};
use super::lists::Kept;
use super::save::{Collection, Full, Part};
use crate::json::Json;
use crate::rules::link::HandIn;
use crate::rules::list::{Activity, Snapshot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Homework {
    /// A [`Pile`] each, the one last added to at the end.
    piles: Vec<Json>,
}

impl Homework {
    /// Keeps hand-ins, all or none, and says how many were not here already. Each pile takes a copy
    /// of its words from the shelf, so that it outlasts its list.
    pub fn add(&mut self, hand_ins: &[HandIn], shelf: &[Kept]) -> Result<usize, Full> {
        let editions = editions(shelf);
        self.within_limit(|homework| {
            let added = hand_ins.iter().map(|it| homework.put(Pile::of(it))).sum();
            for stored in &mut homework.piles {
                if let Some((_, edition, _)) =
                    editions.iter().find(|(id, ..)| pile::is_for(stored, *id))
                {
                    pile::name(stored, edition);
                }
            }
            added
        })
    }

    /// One for each list and activity, the one last added to first.
    pub fn tables(&self, shelf: &[Kept]) -> Vec<Table> {
        let known = editions(shelf);
        let mut groups = Vec::<(Option<&Kept>, Vec<Pile>)>::new();
        for mut pile in self.piles.iter().rev().filter_map(Pile::decode) {
            let found = known.iter().find(|(id, ..)| *id == pile.edition);
            let kept = found.map(|(_, edition, kept)| {
                pile.words = Some(edition.words.clone());
                *kept
            });
            let is_its_own = |(other, piles): &&mut (Option<&Kept>, Vec<Pile>)| {
                kept.is_some() && *other == kept && piles[0].activity == pile.activity
            };
            match groups.iter_mut().find(is_its_own) {
                Some((_, piles)) => piles.push(pile),
                None => groups.push((kept, vec![pile])),
            }
        }
        groups.iter().map(|(kept, piles)| Table::of(kept.map(|kept| &kept.list), piles)).collect()
    }

    pub fn delete(&mut self, table: &Table) {
        let is_in_table =
            |pile: Pile| pile.activity == table.activity && table.editions.contains(&pile.edition);
        self.piles.retain(|stored| !Pile::decode(stored).is_some_and(is_in_table));
    }

    /// Deletes one row of a table in that activity.
    pub fn remove(&mut self, activity: Activity, row: &Row) {
        let (edition, attempt) = &row.source;
        let is_its_own = |pile: Pile| (pile.edition, pile.activity) == (*edition, activity);
        self.piles.retain_mut(|stored| {
            !Pile::decode(stored).is_some_and(is_its_own) || pile::take_off(stored, attempt)
        });
    }

    /// Brings a pile to the end with whatever it lacked of `new`, and says how much that was.
    fn put(&mut self, new: Pile) -> usize {
        let place = self.piles.iter().position(|stored| new.is_stored_as(stored));
        let mut stored = place.map_or(Json::Null, |place| self.piles.remove(place));
        let added = new.add_to(&mut stored);
        self.piles.push(stored);
        added
    }
}

/// Every edition on the shelf, with its id and its list. The current ones come first.
fn editions(shelf: &[Kept]) -> Vec<(u32, Snapshot, &Kept)> {
    let now = shelf.iter().map(|kept| (Snapshot::of(&kept.list), kept));
    let before =
        shelf.iter().flat_map(|kept| kept.earlier.iter().map(move |it| (it.clone(), kept)));
    now.chain(before).map(|(edition, kept)| (edition.id(), edition, kept)).collect()
}

impl Collection for Homework {
    fn items(&self) -> &[Json] {
        &self.piles
    }

    fn merge(&mut self, other: &Self) -> Result<(), Full> {
        self.within_limit(|homework| {
            for stored in &other.piles {
                match Pile::decode(stored) {
                    Some(pile) => _ = homework.put(pile),
                    None if homework.piles.contains(stored) => {}
                    None => homework.piles.push(stored.clone()),
                }
            }
        })
    }
}

impl Part for Homework {
    const KEY: &'static str = "homework";

    fn decode(&self, stored: &Json) -> Option<Self> {
        Some(Self { piles: stored.as_optional_list()?.to_vec() })
    }

    fn encode(&self, _: &Json) -> Json {
        Json::List(self.piles.clone())
    }
}
