//! The hidden word or phrase.

use super::letter::{Letter, is_accent};
use super::mask::Mask;
use crate::rules::language::Language;

/// Punctuation that a phrase may hold. Like digits, it is shown from the start.
const PUNCTUATION: &str = " -'.,!?¡¿&/():";

/// More that a secret with asides may hold.
const MORE_PUNCTUATION: &str = "…;\"+~=_%°“”„«»";

/// A word or phrase that can be won with the keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Secret {
    text: String,
    /// What is in brackets is shown, and not guessed. The first release's secrets have none.
    has_asides: bool,
    /// It says which letters are distinct. The first release's rules are English's.
    language: Language,
}

/// Why some text cannot be a [`Secret`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Self::checked(text, false)
    }

    /// The same for text such as `chat (m)` or `thank [sb]`. Without an aside, it is what `new` gives.
    pub(crate) fn with_asides(text: &str) -> Result<Self, SecretError> {
        let (plain, marked) = (Self::new(text), Self::checked(text, true));
        match (&plain, &marked) {
            (Ok(plain), Ok(marked)) if marked.letters().count() < plain.letters().count() => {}
            (Ok(_), _) => return plain,
            (Err(_), _) => {}
        }
        marked
    }

    fn checked(text: &str, has_asides: bool) -> Result<Self, SecretError> {
        if text.chars().nth(Self::MAX_LENGTH).is_some() {
            return Err(SecretError::TooLong);
        }
        let secret = Self { text: text.to_owned(), has_asides, language: Language::ENGLISH };
        let mut after_letter = false;
        for (character, is_aside) in secret.characters() {
            let is_in = |marks: &str| marks.chars().any(|mark| mark == character);
            after_letter = Letter::new(character).is_some() || after_letter && is_accent(character);
            let shown = character.is_ascii_digit()
                || is_in(PUNCTUATION)
                || has_asides && is_in(MORE_PUNCTUATION)
                || is_aside && matches!(character, ' '..='~' | '®'..'\u{300}');
            if !after_letter && !shown {
                return Err(SecretError::NoKeyFor(character));
            }
        }
        if secret.letters().next().is_none() { Err(SecretError::NoLetters) } else { Ok(secret) }
    }

    /// The text as it was given.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn has_asides(&self) -> bool {
        self.has_asides
    }

    pub(crate) fn without_asides(&self) -> String {
        self.characters()
            .filter(|(_, is_aside)| !is_aside)
            .map(|(character, _)| character)
            .collect()
    }

    /// `text` without this word in it.
    pub(crate) fn hidden_in(&self, text: &str) -> String {
        Mask::new([self.without_asides()], self.language).hide(text)
    }

    /// Each character, and whether it is in an aside. A bracket that never closes opens none.
    fn characters(&self) -> impl Iterator<Item = (char, bool)> {
        let mut aside_end = 0;
        self.text.char_indices().map(move |(at, character)| {
            if self.has_asides && at >= aside_end && matches!(character, '(' | '[') {
                let close = if character == '(' { b')' } else { b']' };
                aside_end = self
                    .text
                    .bytes()
                    .skip(at)
                    .position(|it| it == close)
                    .map_or(0, |it| at + it + 1);
            }
            (character, at < aside_end)
        })
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> {
        let guessed = self.characters().filter(|(_, is_aside)| !is_aside);
        guessed.flat_map(|(character, _)| Letter::all_in(character, self.language))
    }

    /// Each character with its accents, or each aside, and the letter that finds it. A ligature has
    /// a cell for each of its letters.
    pub(super) fn cells(&self) -> Vec<(String, Option<Letter>)> {
        let (mut cells, mut was_aside) = (Vec::<(String, Option<Letter>)>::new(), false);
        for (character, is_aside) in self.characters() {
            let mut letters = Letter::all_in(character, self.language);
            match (cells.last_mut(), letters.next(), letters.next()) {
                (Some((text, _)), ..) if is_accent(character) || is_aside && was_aside => {
                    text.push(character)
                }
                (_, Some(first), Some(second)) => {
                    cells.extend(
                        [first, second].map(|it| (it.0.to_ascii_lowercase().into(), Some(it))),
                    );
                }
                (_, letter, _) => cells.push((character.into(), letter)),
            }
            was_aside = is_aside;
        }
        cells
    }

    /// Whether a whole-word guess names this secret. Digits and asides are in view, so they are
    /// optional.
    pub(super) fn is_named_by(&self, guess: &str) -> bool {
        let hidden: String = self.letters().map(Letter::as_char).collect();
        [&self.text, &hidden].iter().any(|text| self.spelling(text) == self.spelling(guess))
    }

    /// Whether a keyboard has a key for each of its letters.
    pub(crate) fn can_be_typed(&self, has_key: impl Fn(Letter) -> bool) -> bool {
        self.letters().all(has_key)
    }

    /// The letters of `text` without case, accents or spacing, and each in its other spelling if it has
    /// one. `STRASSE` is `straße` in capitals.
    pub(super) fn spelling(&self, text: &str) -> String {
        let mut spelling = String::new();
        let letters = text.chars().flat_map(|character| Letter::all_in(character, self.language));
        // Anything longer is wrong either way, and need not fill the save.
        for Letter(key) in letters.take(2 * Self::MAX_LENGTH + 1) {
            match (key, self.language.other_spelling(key)) {
                (_, Some(other)) => spelling.push_str(other),
                ('ß', _) => spelling.push_str("SS"),
                ('Œ', _) => spelling.push_str("OE"),
                ('Æ', _) => spelling.push_str("AE"),
                _ => spelling.push(key),
            }
        }
        spelling
    }
}
