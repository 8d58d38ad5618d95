//! Large things that are kept apart from the save, so that no move rewrites them.

use super::{Part, Save};
use crate::json::Json;

/// For each collection. A browser gives a site some five million characters, and the save must always
/// have room.
const MOST_BYTES: usize = 1_500_000;

/// There is no room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// The one part of a document of its own. It travels in an export, and an import adds to it.
pub trait Collection: Part + Default {
    /// They stay as JSON, so that one from a later release is carried through.
    fn items(&self) -> &[Json];

    /// Adds what an import has that is not here yet.
    fn merge(&mut self, other: &Self) -> Result<(), Full>;

    fn count(&self) -> usize {
        self.items().len()
    }

    /// Adds it to an export. One that this release cannot read is left as it is.
    fn added_to(&self, export: Vec<u8>) -> Vec<u8> {
        let Some(mut save) = Save::parse(&export).ok().filter(|_| self.count() > 0) else {
            return export;
        };
        save.write(&Self::default(), self);
        save.to_text().into_bytes()
    }

    /// Takes it out of an import; `None` if it is damaged.
    fn taken_from(import: &mut Save) -> Option<Self> {
        let collection = import.part()?;
        import.remove(Self::KEY);
        Some(collection)
    }

    /// Makes a change whole, or not at all if it would grow past the limit.
    fn within_limit<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> Result<T, Full> {
        let mut changed = self.clone();
        let result = change(&mut changed);
        let size = |it: &Self| it.items().iter().map(|item| item.to_string().len()).sum::<usize>();
        match size(&changed) {
            grown if grown > MOST_BYTES && grown > size(self) => return Err(Full),
            _ => *self = changed,
        }
        Ok(result)
    }
}
