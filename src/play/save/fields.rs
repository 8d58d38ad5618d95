//! How the rules' values are written in the save, and what happens to a field that cannot be read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::rules::logic::Grade;
use crate::rules::mastermind::{Board, Rows};
use crate::rules::word::{Category, Level};

/// For a field that is no great loss, such as an open round. Any other that cannot be read makes its
/// whole part count as damaged, so that the save is set aside before it is written over.
pub fn or_default<'de, D, T>(field: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    Ok(read(&Value::deserialize(field)?).unwrap_or_default())
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

pub fn to_value(stored: &impl Serialize) -> Value {
    serde_json::to_value(stored).expect("what is stored has only text and whole numbers")
}

/// Stores a type as a simpler one. The rules check whatever is read, and may refuse it.
macro_rules! stored_as {
    ($kind:ty, $stored:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$kind) -> $stored = $write;
                write(self).serialize(out)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
                let read: fn($stored) -> Option<$kind> = $read;
                read(<$stored>::deserialize(field)?)
                    .ok_or_else(|| serde::de::Error::custom("the rules refuse it"))
            }
        }
    };
}
pub(crate) use stored_as;

stored_as!(Level, String, |level| level.key().into(), |key| Level::named(&key));
stored_as!(Category, String, |category| category.key().into(), |key| Category::with_key(&key));
stored_as!(Grade, String, |grade| grade.key().into(), |key| Grade::with_key(&key));
stored_as!(Board, String, |board| board.key(), |key| Board::with_key(&key));
stored_as!(Rows, u8, |rows| rows.count(), Rows::new);
