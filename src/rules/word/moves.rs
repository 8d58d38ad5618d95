//! What a player can do in a word round, and what comes of it.

use super::{Keyboard, Letter};

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Guesses a letter.
    Letter(Letter),
    /// Guesses the whole word.
    Word(String),
    /// Looks at a hint.
    Hint,
    /// Ends the round as a loss.
    GiveUp,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The letter is in the word.
    Hit(Letter),
    /// The letter is not, which costs an attempt.
    Miss(Letter),
    /// The whole-word guess was right.
    RightWord,
    /// The whole-word guess was wrong, which costs nothing.
    WrongWord,
    /// A hint was shown.
    Hinted,
    /// The player gave up.
    GaveUp,
}

/// Why a move was not played. A refusal never costs anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    /// Nothing was typed.
    Empty,
    /// What was typed has no key among these.
    NoSuchKey(Keyboard),
    /// The letter has been guessed before.
    AlreadyTried(Letter),
    /// Several letters came when no whole-word guess was on offer.
    SeveralLetters,
    /// No round is under way.
    RoundOver,
}
