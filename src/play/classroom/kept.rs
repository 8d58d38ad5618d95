//! One list's record: its latest edition, or several where it was edited in several places.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::rules::id::Id;
use crate::rules::list::{Edition, Entry, List, Setup};
use crate::rules::moment::Moment;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// It was made here, or its editor said that it is theirs.
    pub own: bool,
    /// Its place on the shelf.
    pub added: Moment,
    /// The latest first. None was made from another.
    pub editions: Vec<KeptEdition>,
    /// A later release's fields.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptEdition {
    pub edition: Edition,
    pub now: Content,
    /// What the last edit replaced, for Undo.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Content>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// The words stay as text until they are needed, so a long list slows nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub title: String,
    lives: u8,
    setup: String,
    words: String,
}

impl Kept {
    pub fn of(list: &List, own: bool, added: Moment) -> Self {
        let now = Content {
            title: list.title().into(),
            lives: list.lives(),
            setup: list.setup().describe(),
            words: list.entry_lines(),
        };
        let edition = list.edition().clone();
        let editions = vec![KeptEdition { edition, now, before: None, rest: Map::new() }];
        Self { own, added, editions, rest: Map::new() }
    }

    /// `None` once its last edition has gone.
    pub fn id(&self) -> Option<Id> {
        self.editions.first().map(|it| it.edition.list)
    }

    pub fn is_for(&self, list: Id) -> bool {
        self.id().is_some() && self.editions.iter().all(|it| it.edition.list == list)
    }

    pub fn each_edition(&self) -> impl Iterator<Item = (&Self, &KeptEdition)> {
        self.editions.iter().map(move |edition| (self, edition))
    }

    pub fn former(&self) -> BTreeSet<Id> {
        self.editions.iter().flat_map(|it| &it.edition.former).copied().collect()
    }

    /// Takes in another record of the list. The editions come out the same in any order of merging.
    pub fn merge(&mut self, other: Self) {
        let former = &self.former() | &other.former();
        // Someone may share another's list in a setup of their own, which must not become the maker's.
        let is_makers = other.own && !self.own;
        self.own |= other.own;
        for mut new in other.editions {
            if let Some(same) = self.editions.iter_mut().find(|it| it.edition.is(&new.edition)) {
                if is_makers {
                    *same = new;
                }
            } else if !self.editions.iter().any(|it| it.edition.replaces(&new.edition)) {
                let replaced = self.editions.extract_if(.., |it| new.edition.replaces(&it.edition));
                if let Some(replaced) = replaced.last().filter(|_| self.own) {
                    new.before = new.before.or(replaced.for_undo(&new.now));
                }
                self.editions.push(new);
            }
        }
        self.editions.iter_mut().for_each(|it| it.edition.former.clone_from(&former));
        self.editions.sort_by_cached_key(|it| (it.edition.at, it.edition.to_string()));
        self.editions.reverse();
    }
}

impl KeptEdition {
    /// `None` if it is damaged, or has a setup that only a later release knows.
    pub fn list(&self) -> Option<List> {
        Some(self.now.list()?.with_edition(self.edition.clone()))
    }

    /// A change of setup is one tap to take back, so it does not use up the Undo.
    fn for_undo(self, new: &Content) -> Option<Content> {
        let is_only_set_up = Content { setup: self.now.setup.clone(), ..new.clone() } == self.now;
        if is_only_set_up { self.before } else { Some(self.now) }
    }
}

impl Content {
    pub fn list(&self) -> Option<List> {
        let entries = self.words.split('\n').map(Entry::of_line).collect::<Option<_>>()?;
        let list = List::new(&self.title, self.lives, entries).ok()?;
        Some(list.with_setup(Setup::described(&self.setup)?))
    }
}
