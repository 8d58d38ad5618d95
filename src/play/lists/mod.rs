//! The player's own shelf of word lists. It is a document apart from the save, so no move rewrites it.

mod item;
mod split;

pub use self::item::Kept;
use self::item::{describe, description, earlier, is_own, item, kept, setup};
pub use self::split::{LONG_LINK, split};
use super::save::{Collection, Full, Part};
use crate::json::Json;
use crate::rules::link::PuzzleId;
use crate::rules::list::{Entry, List, Setup, Snapshot};

/// How many of a list's earlier editions are remembered, for results that come in late.
const EDITIONS_KEPT: usize = 20;

/// A list is known by what it holds, whatever its setup, so the same one is never kept twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lists {
    /// The newest last.
    items: Vec<Json>,
}

/// A list that has been deleted, and its place, for undoing that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted(usize, Json);

impl Lists {
    /// The newest first.
    pub fn all(&self) -> Vec<Kept> {
        self.items.iter().rev().filter_map(kept).collect()
    }

    /// How a list is set up here, which may differ from its link.
    pub fn setup_of(&self, list: &List) -> Option<Setup> {
        self.place_of(&describe(list)).map(|place| setup(&self.items[place]))
    }

    /// Keeps a list's setup, and changes nothing else about it.
    pub fn set_up(&mut self, list: &List) {
        if let Some(place) = self.place_of(&describe(list)) {
            *self.items[place].entry("setup") = Json::Text(list.setup().describe());
        }
    }

    pub fn holds(&self, list: &List) -> bool {
        self.place_of(&describe(list)).is_some()
    }

    /// Keeps lists that were made here, all or none. The first comes first on the shelf.
    pub fn add_own(&mut self, lists: &[List]) -> Result<(), Full> {
        self.within_limit(|shelf| {
            for list in lists.iter().rev() {
                shelf.put(item(list, true), None);
                shelf.set_up(list);
            }
        })
    }

    /// Keeps a list from a link. A lone word with no name is a shared round of Hangman, and no list.
    pub fn add_played(&mut self, list: &List) -> Result<(), Full> {
        if self.holds(list) || list.entries().len() == 1 && list.title().is_empty() {
            return Ok(());
        }
        self.within_limit(|shelf| shelf.put(item(list, false), None))
    }

    /// Puts an edited list in the place of what it was. With another name and no word in common, it
    /// is another list, and both are kept.
    pub fn revise(&mut self, old: &List, new: &List) -> Result<(), Full> {
        let is_same = old.title() == new.title() || share_a_word(old.entries(), new.entries());
        self.within_limit(|shelf| {
            let (mut revised, deleted) =
                (item(new, true), is_same.then(|| shelf.delete(old)).flatten());
            if let Some(Deleted(_, before)) = &deleted {
                let mut editions = earlier(before);
                editions.extend(Some(Snapshot::of(old)).filter(|it| *it != Snapshot::of(new)));
                let latest = &editions[editions.len().saturating_sub(EDITIONS_KEPT)..];
                *revised.entry("earlier") =
                    Json::list(latest.iter().map(|it| Json::Text(it.describe())));
            }
            shelf.put(revised, deleted.map(|Deleted(place, _)| place));
            shelf.set_up(new);
        })
    }

    /// Keeps a copy beside a list, under the first name from `name` that makes it a new one.
    pub fn duplicate(
        &mut self,
        kept: &Kept,
        name: impl Fn(&str, usize) -> String,
    ) -> Result<(), Full> {
        let mut copies =
            (2..).filter_map(|number| renamed(&kept.list, |title| name(title, number)));
        let copy = copies.find(|copy| !self.holds(copy)).ok_or(Full)?;
        let place = self.place_of(&describe(&kept.list)).map(|place| place + 1);
        self.within_limit(|shelf| shelf.put(item(&copy, kept.is_own), place))
    }

    pub fn delete(&mut self, list: &List) -> Option<Deleted> {
        self.place_of(&describe(list)).map(|place| Deleted(place, self.items.remove(place)))
    }

    pub fn restore(&mut self, Deleted(place, item): Deleted) {
        self.put(item, Some(place));
    }

    fn place_of(&self, wanted: &str) -> Option<usize> {
        self.items.iter().position(|item| description(item) == wanted)
    }

    fn put(&mut self, item: Json, place: Option<usize>) {
        match self.place_of(description(&item)) {
            Some(known) if is_own(&item) => *self.items[known].entry("own") = Json::Bool(true),
            Some(_) => {}
            None => self.items.insert(place.unwrap_or(usize::MAX).min(self.count()), item),
        }
    }
}

impl Collection for Lists {
    fn items(&self) -> &[Json] {
        &self.items
    }

    fn merge(&mut self, other: &Self) -> Result<(), Full> {
        self.within_limit(|shelf| other.items.iter().for_each(|item| shelf.put(item.clone(), None)))
    }
}

impl Part for Lists {
    const KEY: &'static str = "lists";

    fn decode(&self, stored: &Json) -> Option<Self> {
        Some(Self { items: stored.as_optional_list()?.to_vec() })
    }

    fn encode(&self, _: &Json) -> Json {
        Json::List(self.items.clone())
    }
}

pub fn id_of(list: &List) -> PuzzleId {
    item::without_setup(list).id()
}

pub fn share_a_word(some: &[Entry], others: &[Entry]) -> bool {
    some.iter().any(|entry| others.iter().any(|other| other.secret() == entry.secret()))
}

/// Under the name that `name` makes of its own, which is cut as far as that needs to fit.
fn renamed(list: &List, name: impl Fn(&str) -> String) -> Option<List> {
    let room = List::MAX_TITLE.checked_sub(name("x").chars().count())?;
    let title = name(&String::from_iter(list.title().chars().take(room)));
    list.remade(&title, list.entries().to_vec()).ok()
}
