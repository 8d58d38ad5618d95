//! The save as a whole. It knows no game: each reads and writes its own [`Part`], and all else is
//! carried through as it is.

use super::migration;
use crate::json::Json;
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

    /// Each language of words has a part of its own, under [`key_in`].
    fn language(&self) -> Language {
        Language::ENGLISH
    }

    /// What is stored, which is `Null` at first; `None` if that is damaged.
    /// `self` says which one is meant, where the key holds several.
    fn decode(&self, stored: &Json) -> Option<Self>;

    /// Its fields. `stored` is for a part that carries some of what is there through.
    fn encode(&self, stored: &Json) -> Json;
}

/// `daily` for English, and `daily-es` for Spanish.
pub fn key_in(key: &str, language: Language) -> String {
    language.mark().map_or(key.into(), |code| [key, "-", code].concat())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save(Json);

impl Default for Save {
    fn default() -> Self {
        Self(Json::object(vec![("app", Json::text(APP)), ("version", Json::number(VERSION))]))
    }
}

impl Save {
    /// Reads a save of this version or an earlier one.
    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = text_of(bytes).ok_or(SaveError::NotASave)?;
        let Some(json) = Json::parse(text.trim_start_matches('\u{feff}')) else {
            let named = text.split('"').any(|part| part == APP);
            return Err(if named { SaveError::Damaged } else { SaveError::NotASave });
        };
        match (json.get("app").as_text(), json.get("version").as_number::<i64>()) {
            (Some(APP), Some(1)) => Ok(Self(migration::from_version_1(json))),
            (Some(APP), Some(VERSION)) => Ok(Self(json)),
            (Some(APP), Some(VERSION..)) => Err(SaveError::Newer),
            (Some(APP), _) => Err(SaveError::Damaged),
            _ => Err(SaveError::NotASave),
        }
    }

    pub fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// A game's part; `None` if it is damaged.
    pub fn part<P: Part + Default>(&self) -> Option<P> {
        self.latest(&P::default())
    }

    /// A part as it is stored now; `None` if it is damaged.
    pub fn latest<P: Part>(&self, part: &P) -> Option<P> {
        part.decode(self.stored(&key_in(P::KEY, part.language())))
    }

    pub fn stored(&self, key: &str) -> &Json {
        self.0.get(key)
    }

    /// Writes what differs between two states of a part, and nothing else.
    pub fn write<P: Part>(&mut self, before: &P, after: &P) {
        let stored = self.0.entry(&key_in(P::KEY, after.language()));
        let (before, after) = (before.encode(stored), after.encode(stored));
        patch(stored, &before, after);
    }

    /// Replaces all that is under a key. `Null` removes it.
    pub fn put(&mut self, key: &str, value: Json) {
        match value {
            Json::Null => self.remove(key),
            value => *self.0.entry(key) = value,
        }
    }

    pub fn remove(&mut self, key: &str) {
        if let Json::Object(fields) = &mut self.0 {
            fields.retain(|(name, _)| name != key);
        }
    }
}

/// So a field that this release does not know, or a value that it read as a default, stays.
fn patch(stored: &mut Json, before: &Json, after: Json) {
    match after {
        Json::Object(fields) if matches!(stored, Json::Object(_)) => {
            for (name, value) in
                fields.into_iter().filter(|(name, value)| value != before.get(name))
            {
                match name.as_str() {
                    ROUND => *stored.entry(&name) = value,
                    _ => patch(stored.entry(&name), before.get(&name), value),
                }
            }
        }
        _ => *stored = after,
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
