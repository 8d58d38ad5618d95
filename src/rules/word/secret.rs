//! The hidden word or phrase.

use super::letter::{Letter, is_accent};

/// Punctuation that a phrase may hold. Like digits, it is shown from the start.
const PUNCTUATION: &str = " -'.,!?¡¿&/():";

/// A word or phrase that can be won with the keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Secret(String);

/// Why some text cannot be a [`Secret`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SecretError {
    /// There is nothing to guess.
    NoLetters,
    /// It is over [`Secret::MAX_LENGTH`].
    TooLong,
    /// This character has no key and is not punctuation.
    NoKeyFor(char),
}

impl Secret {
    /// The most characters that a secret may have.
    pub const MAX_LENGTH: usize = 60;

    /// Checks that `text` can be played.
    pub fn new(text: &str) -> Result<Self, SecretError> {
        if text.chars().nth(Self::MAX_LENGTH).is_some() {
            return Err(SecretError::TooLong);
        }
        let mut after_letter = false;
        for character in text.chars() {
            after_letter = Letter::new(character).is_some() || after_letter && is_accent(character);
            let shown = character.is_ascii_digit() || PUNCTUATION.chars().any(|c| c == character);
            if !after_letter && !shown {
                return Err(SecretError::NoKeyFor(character));
            }
        }
        let secret = Self(text.to_owned());
        if secret.letters().next().is_none() { Err(SecretError::NoLetters) } else { Ok(secret) }
    }

    /// The text as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(Letter::new)
    }

    /// Each character with its accents, and the letter that finds it.
    pub(super) fn cells(&self) -> Vec<(String, Option<Letter>)> {
        let mut cells: Vec<(String, Option<Letter>)> = Vec::new();
        for character in self.0.chars() {
            match cells.last_mut() {
                Some((text, _)) if is_accent(character) => text.push(character),
                _ => cells.push((character.into(), Letter::new(character))),
            }
        }
        cells
    }

    /// Whether a whole-word guess names this secret. Digits are in view, so they are optional.
    pub(super) fn is_named_by(&self, guess: &str) -> bool {
        spelling(&self.0) == spelling(guess)
    }
}

/// The letters of `text` without case, accents or spacing. `STRASSE` is `straße` in capitals.
pub(super) fn spelling(text: &str) -> String {
    let mut spelling = String::new();
    // Anything longer is wrong either way, and need not fill the save.
    for letter in text.chars().filter_map(Letter::new).take(2 * Secret::MAX_LENGTH + 1) {
        match letter.as_char() {
            'ß' => spelling.push_str("SS"),
            'Œ' => spelling.push_str("OE"),
            'Æ' => spelling.push_str("AE"),
            key => spelling.push(key),
        }
    }
    spelling
}
