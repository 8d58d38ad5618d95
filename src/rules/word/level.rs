//! Decrypt's levels and the words that each one deals.

/// How many attempts Decrypt gives, and which words it deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Level {
    /// The commonest words, with 10 attempts.
    Easy,
    /// Common and less common words, with 8 attempts.
    #[default]
    Medium,
    /// The same words, with 5 attempts.
    Hard,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    /// The length of every Decrypt word.
    pub const WORD_LENGTH: usize = 5;

    /// The number of wrong letters that loses a round.
    pub const fn attempts(self) -> u8 {
        match self {
            Self::Easy => 10,
            Self::Medium => 8,
            Self::Hard => 5,
        }
    }

    /// What a save, a file name or the command line calls it.
    pub const fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The level of this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(name))
    }

    pub(crate) fn with_attempts(attempts: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.attempts() == attempts)
    }
}

/// The entries of a file that has one a line.
pub fn lines(text: &str) -> Vec<&str> {
    text.lines().collect()
}
