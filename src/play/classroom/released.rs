//! The two documents that held every list and every result before each had a key of its own.
//!
//! An item leaves its document once it has been copied, and the document goes with its last item.
//! A tab that is still open on that release may write a document again, which is then copied again.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::changes::{Changes, SPARE};
use super::{Batch, Classroom, Records, keys};
use crate::rules::id::Id;
use crate::rules::link::{HandIn, Puzzle};
use crate::rules::list::{Activity, Edition, List, Revision, Setup, Snapshot, plain_line};
use crate::rules::moment::Moment;

/// Each is an object with its items under its own name.
pub const DOCUMENTS: [&str; 2] = [LISTS, HOMEWORK];
const LISTS: &str = "lists";
const HOMEWORK: &str = "homework";

#[derive(Deserialize)]
struct ShelfItem {
    list: String,
    #[serde(default)]
    own: bool,
    #[serde(default)]
    setup: String,
    /// Each a name and then words, a line each, the latest last.
    #[serde(default)]
    earlier: Vec<String>,
}

/// The attempts at one edition in one activity.
#[derive(Deserialize)]
struct Pile {
    edition: u32,
    activity: String,
    title: String,
    #[serde(default)]
    words: Vec<String>,
    attempts: Vec<String>,
}

impl<R: Records> Classroom<R> {
    /// Copies as much as there is room for. The rest is read from where it is.
    pub(super) fn copy_released(&mut self) {
        let mut left = Vec::new();
        for name in DOCUMENTS {
            let document = self.records.get(name).unwrap_or_default();
            let items = document[name].as_array().into_iter().flatten().zip(1..);
            left.extend(items.filter_map(|(item, place)| batch_of(name, item, Moment(place))));
        }
        // From the end, so that what is left keeps its place. What is copied leaves its document,
        // which may make room for more.
        loop {
            let count = left.iter().rev().take_while(|it| self.add(it, SPARE).is_ok()).count();
            let copied = left.split_off(left.len() - count);
            self.drop_from_released(&(&keys_of(&copied) - &keys_of(&left)));
            if copied.is_empty() {
                break;
            }
        }
        for batch in &left {
            self.hold(self.plan(batch));
        }
    }

    fn hold(&mut self, changes: Changes) {
        for (key, value) in changes {
            if let Some(value) = value {
                self.waiting.insert(key.clone(), value);
                self.index(&key, true);
            }
        }
    }

    /// Takes out of the documents the lists and results that have these keys.
    pub(super) fn drop_from_released(&mut self, settled: &BTreeSet<String>) {
        for name in DOCUMENTS {
            let Some(stored) = self.records.get(name) else { continue };
            let mut document = stored.clone();
            let Some(items) = document.get_mut(name).and_then(Value::as_array_mut) else {
                continue;
            };
            items.retain_mut(|item| match name {
                LISTS => list_of(item)
                    .is_none_or(|(list, _)| !settled.contains(&keys::list(list.edition().list))),
                _ => thin_out(item, settled),
            });
            if items.is_empty() {
                self.records.delete(name);
            } else if document != stored {
                // If this fails the items are only copied again, which adds nothing.
                let _ = self.records.set(name, &document);
            }
        }
    }
}

/// `None` if the item is damaged, and so stays where it is.
fn batch_of(document: &str, item: &Value, place: Moment) -> Option<Batch> {
    let mut batch = Batch::default();
    if document == LISTS {
        let (list, item) = list_of(item)?;
        let earlier = Vec::from_iter(item.earlier.iter().filter_map(|it| earlier_snapshot(it)));
        let mut edition = list.edition().clone();
        edition.former = former_ids(&list, &earlier);
        batch.add_list(&list.with_edition(edition), item.own, place);
        batch.snapshots.extend(earlier);
    } else {
        let pile = Pile::deserialize(item).ok()?;
        for hand_in in pile.attempts.iter().filter_map(|go| pile.hand_in(go)) {
            batch.add_result(keys::result(hand_in.snapshot.list, &hand_in.result), &hand_in);
        }
        batch.snapshots.extend(snapshot(&pile.title, pile.words.iter().map(String::as_str)));
    }
    Some(batch)
}

fn keys_of(batches: &[Batch]) -> BTreeSet<String> {
    let lists = batches.iter().flat_map(|it| &it.lists).filter_map(|it| it.id().map(keys::list));
    lists.chain(batches.iter().flat_map(|it| it.results.keys().cloned())).collect()
}

fn list_of(item: &Value) -> Option<(List, ShelfItem)> {
    let item = ShelfItem::deserialize(item).ok()?;
    let Ok(Puzzle::List(list)) = Puzzle::described(&item.list) else { return None };
    Some((list.with_setup(Setup::described(&item.setup).unwrap_or_default()), item))
}

/// That release let next week's words overwrite this week's. So the list's own editions go back only
/// as far as an edit that changed most of its words, and those before it are another list's.
fn former_ids(list: &List, earlier: &[Snapshot]) -> BTreeSet<Id> {
    let mut later = list.words();
    let own = earlier.iter().rev().take_while(|snapshot| {
        let newer = std::mem::replace(&mut later, snapshot.spellings());
        !Revision::between(&later, &newer, &[]).changes_most()
    });
    own.map(|snapshot| snapshot.list).filter(|id| *id != list.edition().list).collect()
}

fn earlier_snapshot(lines: &str) -> Option<Snapshot> {
    let (title, words) = lines.split_once('\n')?;
    snapshot(title, words.split('\n'))
}

/// `None` if it has no words.
fn snapshot<'a>(title: &str, words: impl Iterator<Item = &'a str> + Clone) -> Option<Snapshot> {
    let list = Edition::id_from_words(title, words.clone());
    let words = words.map(str::parse).collect::<Result<Vec<_>, _>>().ok()?;
    (!words.is_empty()).then(|| Snapshot {
        list,
        title: plain_line(title),
        words,
        ..Snapshot::default()
    })
}

/// Takes the settled attempts off a pile, and says whether any is left.
fn thin_out(item: &mut Value, settled: &BTreeSet<String>) -> bool {
    let Ok(pile) = Pile::deserialize(&*item) else { return true };
    let is_left = |go: &&String| {
        let key = pile.hand_in(go).map(|it| keys::result(it.snapshot.list, &it.result));
        key.is_none_or(|key| !settled.contains(&key))
    };
    let left = Vec::from_iter(pile.attempts.iter().filter(is_left).cloned());
    let has_any = !left.is_empty();
    item["attempts"] = left.into();
    has_any
}

impl Pile {
    fn hand_in(&self, go: &str) -> Option<HandIn> {
        let activity = Activity::with_key(&self.activity)?;
        HandIn::released(activity, Id::new(self.edition.into()), &self.title, go)
    }
}
