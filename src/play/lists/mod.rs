//! The player's own shelf of word lists. It is a document apart from the save, so no move rewrites it.

mod split;

pub use self::split::{LONG_LINK, split};
use super::save::{Part, Save};
use crate::json::Json;
use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::{Entry, List};

/// A browser gives a site some five million characters, and the save must always have room.
const MOST_BYTES: usize = 1_500_000;

/// A list is known by what it holds, so the same one is never kept twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lists {
    /// The newest last. They stay as JSON, so that one from a later release is carried through.
    items: Vec<Json>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub list: List,
    /// It was made or edited here. Of any other, the player may not know the answers.
    pub is_own: bool,
}

/// A list that has been deleted, and its place, for undoing that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted(usize, Json);

/// There is no room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

impl Lists {
    /// The newest first.
    pub fn all(&self) -> Vec<Kept> {
        let kept = |item: &Json| match Puzzle::described(description(item)) {
            Ok(Puzzle::List(list)) => Some(Kept { list, is_own: is_own(item) }),
            _ => None,
        };
        self.items.iter().rev().filter_map(kept).collect()
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn holds(&self, list: &List) -> bool {
        self.place_of(&describe(list)).is_some()
    }

    /// Keeps lists that were made here, all or none. The first comes first on the shelf.
    pub fn add_own(&mut self, lists: &[List]) -> Result<(), Full> {
        self.within_limit(|shelf| {
            lists.iter().rev().for_each(|list| shelf.put(item(list, true), None))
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
            let place = is_same.then(|| shelf.delete(old)).flatten().map(|Deleted(place, _)| place);
            shelf.put(item(new, true), place);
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

    /// Adds those of an import that are not here yet.
    pub fn merge(&mut self, other: &Self) -> Result<(), Full> {
        self.within_limit(|shelf| other.items.iter().for_each(|item| shelf.put(item.clone(), None)))
    }

    /// Adds them to an export. One that this release cannot read is left as it is.
    pub fn added_to(&self, export: Vec<u8>) -> Vec<u8> {
        let Some(mut save) = Save::parse(&export).ok().filter(|_| self.count() > 0) else {
            return export;
        };
        save.write(&Self::default(), self);
        save.to_text().into_bytes()
    }

    /// Takes them out of an import; `None` if they are damaged.
    pub fn taken_from(import: &mut Save) -> Option<Self> {
        let lists = import.part()?;
        import.remove(Self::KEY);
        Some(lists)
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

    fn within_limit(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Full> {
        let mut changed = self.clone();
        change(&mut changed);
        let size =
            |shelf: &Self| shelf.items.iter().map(|item| item.to_string().len()).sum::<usize>();
        if size(&changed) > MOST_BYTES.max(size(self)) {
            return Err(Full);
        }
        *self = changed;
        Ok(())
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
    Puzzle::List(list.clone()).id()
}

pub fn share_a_word(some: &[Entry], others: &[Entry]) -> bool {
    some.iter().any(|entry| others.iter().any(|other| other.secret() == entry.secret()))
}

/// Under the name that `name` makes of its own, which is cut as far as that needs to fit.
fn renamed(list: &List, name: impl Fn(&str) -> String) -> Option<List> {
    let room = List::MAX_TITLE.checked_sub(name("x").chars().count())?;
    let title = name(&String::from_iter(list.title().chars().take(room)));
    List::new(&title, list.lives(), list.entries().to_vec()).ok()
}

fn describe(list: &List) -> String {
    Puzzle::List(list.clone()).describe()
}

fn item(list: &List, is_own: bool) -> Json {
    Json::object(vec![("list", Json::Text(describe(list))), ("own", Json::Bool(is_own))])
}

fn description(item: &Json) -> &str {
    item.get("list").as_text().unwrap_or_default()
}

fn is_own(item: &Json) -> bool {
    item.get("own").as_bool() == Some(true)
}
