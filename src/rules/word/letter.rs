//! Letters as the keys know them: no case, no accents.

use std::fmt;

use super::alphabets::set_of;
use crate::rules::language::Language;

/// For each block of Unicode, its first character and then the key of every one. See `build/tables.rs`.
const KEYS: [(char, &str); 3] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// A letter that has a key. `e`, `E` and `é` are all the same `Letter`. A round in another language
/// may have more, such as Ñ: [`Rules::read`](super::Rules::read) knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter(pub(super) char);

impl Letter {
    /// The letter that a character counts as, if it is a Latin, Greek or Cyrillic one.
    pub fn new(character: char) -> Option<Self> {
        if character.is_ascii() {
            return character.is_ascii_alphabetic().then(|| Self(character.to_ascii_uppercase()));
        }
        let (first, keys) = KEYS.iter().rfind(|(first, _)| *first <= character)?;
        let key = keys.chars().nth(character as usize - *first as usize)?;
        (set_of(key) != 0).then_some(Self(key))
    }

    /// What a character is in a language: no letter, one, or two for a ligature.
    pub(crate) fn all_in(character: char, language: Language) -> impl Iterator<Item = Self> {
        let own = language.keys_for(character);
        let base = if own.is_none() { Self::new(character) } else { None };
        own.unwrap_or_default().chars().map(Self).chain(base)
    }

    /// What its key shows.
    pub fn as_char(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(out, self.0)
    }
}

/// Whether this is an accent that sits on the character before it.
pub(super) fn is_accent(character: char) -> bool {
    ('\u{300}'..'\u{370}').contains(&character)
}
