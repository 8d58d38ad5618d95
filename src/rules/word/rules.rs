//! The two rule values of the one word engine.

use super::letter::is_accent;
use super::{Keyboard, Level, Move, Refusal};

/// What tells Decrypt from Hangman.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) attempts: u8,
    /// A round of Decrypt has one, and a round of Hangman has none.
    pub(crate) level: Option<Level>,
    pub(crate) keyboard: Keyboard,
}

impl Rules {
    /// Hangman with the built-in categories.
    pub const HANGMAN: Self = Self { attempts: 5, level: None, keyboard: Keyboard::LATIN };

    /// Decrypt at a level.
    pub const fn decrypt(level: Level) -> Self {
        Self { attempts: level.attempts(), level: Some(level), keyboard: Keyboard::LATIN }
    }

    pub(crate) fn with_keyboard(self, keyboard: Keyboard) -> Self {
        Self { keyboard, ..self }
    }

    /// The number of wrong letters that loses the round.
    pub const fn attempts(self) -> u8 {
        self.attempts
    }

    /// Whether a right letter earns a guess at the whole word.
    pub const fn has_word_guess(self) -> bool {
        self.level.is_none()
    }

    /// The level that these are the rules of, if they are Decrypt's.
    pub fn level(self) -> Option<Level> {
        self.level
    }

    /// The letters that may be guessed.
    pub const fn keyboard(self) -> Keyboard {
        self.keyboard
    }

    /// The move that typed text stands for: one letter, or several as the whole word.
    pub fn read(self, typed: &str) -> Result<Move, Refusal> {
        let mut characters = typed.chars().filter(|&c| !c.is_whitespace() && !is_accent(c));
        let first = characters.next().ok_or(Refusal::Empty)?;
        let key = |character| self.keyboard.key(character);
        let read = match characters.next() {
            None => key(first).map(Move::Letter),
            Some(_) => typed.chars().find_map(key).map(|_| Move::Word(typed.to_owned())),
        };
        read.ok_or(Refusal::NoSuchKey(self.keyboard))
    }
}

/// The most lives that a round of Hangman can have.
pub const MOST_LIVES: u8 = 12;
/// Hangman's picture has one stroke for each of them.
pub const PICTURE_STROKES: usize = MOST_LIVES as usize;

/// How many strokes show: more after every miss, and all of them after the last.
pub fn strokes_drawn(lives_left: u8, lives: u8) -> usize {
    PICTURE_STROKES * usize::from(lives - lives_left) / usize::from(lives)
}
