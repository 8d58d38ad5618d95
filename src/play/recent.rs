//! A list in the save of what was last played from links, the most recent last.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::save::{Part, Save, read, to_value};
use crate::rules::link::PuzzleId;

/// How many are remembered. With word lists at their limit, this many fill 170 kB of the save.
const REMEMBERED: usize = 24;

/// Progress through something that came as a link. The link has the puzzle, and the save the moves.
pub trait Recent: Clone + PartialEq {
    /// The key of its list in the save.
    const LIST: &'static str;
    type Saved: Serialize + DeserializeOwned;

    fn id(&self) -> PuzzleId;
    /// `None` if what was saved does not fit the puzzle.
    fn resumed(&self, saved: Self::Saved) -> Option<Self>;
    fn saved(&self) -> Self::Saved;
    /// Whether it has been begun and not finished.
    fn is_unfinished(saved: &Self::Saved) -> bool;
}

impl<T: Recent> Part for T {
    const KEY: &'static str = T::LIST;
    /// Each stays as JSON, so that a later release's fields are carried through.
    type Stored = Vec<Value>;

    /// A link's progress from the save. If the save no longer has it, what is on screen is kept.
    fn load(&self, items: Vec<Value>) -> Option<Self> {
        let saved = items.iter().find(|item| item["id"] == self.id().0).and_then(read);
        Some(saved.and_then(|saved| self.resumed(saved)).unwrap_or_else(|| self.clone()))
    }

    /// Saves a link as the most recent. To make room, the oldest finished one goes, or else the oldest.
    fn store(&self, old: &Value) -> Vec<Value> {
        let mut items: Vec<Value> = read(old).unwrap_or_default();
        let own = items.iter().position(|item| item["id"] == self.id().0);
        let mut item = own.map_or_else(|| json!({ "id": self.id().0 }), |own| items.remove(own));
        if items.len() >= REMEMBERED {
            let is_spare = |item: &Value| read(item).is_some_and(|it| !T::is_unfinished(&it));
            items.remove(items.iter().position(is_spare).unwrap_or(0));
        }
        if let (Value::Object(fields), Value::Object(new)) = (&mut item, to_value(&self.saved())) {
            fields.extend(new);
        }
        items.push(item);
        items
    }
}

pub fn all<T: Recent>(save: &Save) -> impl DoubleEndedIterator<Item = T::Saved> {
    save.stored(T::LIST).as_array().into_iter().flatten().filter_map(read)
}

pub fn count_unfinished<T: Recent>(save: &Save) -> usize {
    all::<T>(save).filter(T::is_unfinished).count()
}
