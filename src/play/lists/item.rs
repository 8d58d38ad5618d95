//! One list on the shelf, as it is stored.

use crate::json::Json;
use crate::rules::link::Puzzle;
use crate::rules::list::{List, Setup, Snapshot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub list: List,
    /// It was made or edited here. Of any other, the player may not know the answers.
    pub is_own: bool,
    /// What it was before it was edited, the latest last.
    pub earlier: Vec<Snapshot>,
}

impl Kept {
    /// Whether another list is what this one was before an edit.
    pub fn was_once(&self, other: &List) -> bool {
        self.earlier.contains(&Snapshot::of(other))
    }
}

pub(super) fn item(list: &List, is_own: bool) -> Json {
    Json::object(vec![
        ("list", Json::Text(describe(list))),
        ("own", Json::Bool(is_own)),
        ("setup", Json::Text(list.setup().describe())),
    ])
}

/// `None` for a later release's.
pub(super) fn kept(item: &Json) -> Option<Kept> {
    let Ok(Puzzle::List(list)) = Puzzle::described(description(item)) else { return None };
    Some(Kept { list: list.with_setup(setup(item)), is_own: is_own(item), earlier: earlier(item) })
}

pub(super) fn without_setup(list: &List) -> Puzzle {
    Puzzle::List(list.clone().with_setup(Setup::default()))
}

pub(super) fn describe(list: &List) -> String {
    without_setup(list).describe()
}

pub(super) fn description(item: &Json) -> &str {
    item.get("list").as_text().unwrap_or_default()
}

pub(super) fn is_own(item: &Json) -> bool {
    item.get("own").as_bool() == Some(true)
}

pub(super) fn setup(item: &Json) -> Setup {
    item.get("setup").as_text().and_then(Setup::described).unwrap_or_default()
}

pub(super) fn earlier(item: &Json) -> Vec<Snapshot> {
    let editions = item.get("earlier").as_list().unwrap_or_default();
    editions.iter().filter_map(|edition| Snapshot::described(edition.as_text()?)).collect()
}
