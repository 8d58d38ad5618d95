//! The save as a whole. It knows no game: each reads and writes its own [`Part`], and all else is
//! carried through as it is.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::fields::{read, to_value};
use super::migration;
use crate::rules::language::Language;

const APP: &str = "decrypt";
const VERSION: i64 = 2;
/// A field of this name is one puzzle with its moves, and is never mixed with another's.
const ROUND: &str = "round";

/// More than a browser's whole storage comes to, in any script.
pub const MAX_SAVE_BYTES: usize = 32_000_000;

/// Why some bytes did not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// They are something else.
    NotASave,
    /// They are over [`MAX_SAVE_BYTES`].
    TooLarge,
    /// They are a save that was cut off or changed.
    Damaged,
    /// They are a save from a later release.
    Newer,
}

/// Something that is kept under one of the save's keys. Several may share a key, each with fields of
/// its own.
pub trait Part: Clone + PartialEq {
    const KEY: &'static str;
    /// Its fields in the save. The default is a new player's.
    type Stored: Serialize + DeserializeOwned + Default;

    /// Each language of words has a part of its own, under [`key_in`].
    fn language(&self) -> Language {
        Language::ENGLISH
    }

    /// `None` if what is stored makes no sense. `self` says which one is meant, where the key holds
    /// several.
    fn load(&self, stored: Self::Stored) -> Option<Self>;

    /// `old` is what is there now, for a part that carries some of that through.
    fn store(&self, old: &Value) -> Self::Stored;
}

/// `daily` for English, and `daily-es` for Spanish.
pub fn key_in(key: &str, language: Language) -> String {
    language.mark().map_or(key.into(), |code| [key, "-", code].concat())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save(Map<String, Value>);

impl Default for Save {
    fn default() -> Self {
        Self(Map::from_iter([("app".into(), APP.into()), ("version".into(), VERSION.into())]))
    }
}

impl Save {
    /// Reads a save of this version or an earlier one.
    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = text_of(bytes).ok_or(SaveError::NotASave)?;
        let save = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(Value::Object(fields)) => Self(fields),
            Err(_) if text.split('"').any(|piece| piece == APP) => return Err(SaveError::Damaged),
            _ => return Err(SaveError::NotASave),
        };
        match (save.stored("app").as_str(), save.stored("version").as_i64()) {
            (Some(APP), Some(1)) => Ok(Self(migration::from_version_1(save.0))),
            (Some(APP), Some(VERSION)) => Ok(save),
            (Some(APP), Some(VERSION..)) => Err(SaveError::Newer),
            (Some(APP), _) => Err(SaveError::Damaged),
            _ => Err(SaveError::NotASave),
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(&self.0).expect("JSON can be written")
    }

    /// A game's part; `None` if it is damaged.
    pub fn part<P: Part + Default>(&self) -> Option<P> {
        self.latest(&P::default())
    }

    /// A part as it is stored now; `None` if it is damaged.
    pub fn latest<P: Part>(&self, part: &P) -> Option<P> {
        let stored: Option<P::Stored> = read(self.stored(&key_in(P::KEY, part.language())))?;
        part.load(stored.unwrap_or_default())
    }

    pub fn stored(&self, key: &str) -> &Value {
        self.0.get(key).unwrap_or(&Value::Null)
    }

    /// Writes what differs between two states of a part, and nothing else.
    pub fn write<P: Part>(&mut self, before: &P, after: &P) {
        let stored = self.0.entry(key_in(P::KEY, after.language())).or_insert(Value::Null);
        let [before, after] = [before, after].map(|part| to_value(&part.store(stored)));
        patch(stored, &before, after);
    }

    /// Replaces all that is under a key. `Null` removes it.
    pub fn put(&mut self, key: &str, value: Value) {
        match value {
            Value::Null => self.0.shift_remove(key),
            value => self.0.insert(key.into(), value),
        };
    }

    pub fn remove(&mut self, key: &str) {
        self.put(key, Value::Null);
    }
}

/// Changes only what differs, so that a field that this release does not know stays as it is.
fn patch(stored: &mut Value, before: &Value, after: Value) {
    match (stored, after) {
        (Value::Object(stored), Value::Object(fields)) => {
            for (name, value) in fields.into_iter().filter(|(name, value)| *value != before[name]) {
                let field = stored.entry(&name).or_insert(Value::Null);
                if name == ROUND { *field = value } else { patch(field, &before[&name], value) }
            }
        }
        (stored, after) => *stored = after,
    }
}

/// UTF-8, or the UTF-16 that PowerShell makes of `decrypt export > file`.
fn text_of(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => {
            let units = rest.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
            char::decode_utf16(units).map(Result::ok).collect()
        }
        _ => str::from_utf8(bytes).ok().map(String::from),
    }
}
