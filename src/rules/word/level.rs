//! Decrypt's levels and the words that each one deals.

use std::sync::OnceLock;

const COMMON: &str = include_str!("../../../data/words/common.txt");
const FAMILIAR: &str = include_str!("../../../data/words/familiar.txt");
/// For each level, the words that the solver cannot win there. `cargo xtask words` writes them.
const HELD_BACK: [&str; 3] = [
    include_str!("../../../data/words/held-back/easy.txt"),
    include_str!("../../../data/words/held-back/medium.txt"),
    include_str!("../../../data/words/held-back/hard.txt"),
];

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
    pub(crate) const fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// Its name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    /// The level of this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(name))
    }

    pub(crate) fn with_attempts(attempts: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.attempts() == attempts)
    }

    /// The words that it deals, in lower case. Each can be won within its attempts.
    pub fn words(self) -> Vec<&'static str> {
        // Kept, because the front ends ask on every move.
        static DEALT: [OnceLock<Vec<&str>>; 3] = [const { OnceLock::new() }; 3];
        let dealt = DEALT[self as usize].get_or_init(|| {
            let held_back = lines(HELD_BACK[self as usize]);
            let mut words = candidates(self);
            words.retain(|word| held_back.binary_search(word).is_err());
            words
        });
        dealt.clone()
    }
}

/// A level's words before the unfair ones are held back.
pub fn candidates(level: Level) -> Vec<&'static str> {
    let mut words = lines(COMMON);
    if level != Level::Easy {
        words.append(&mut lines(FAMILIAR));
    }
    words
}

/// The entries of a file that has one a line.
pub fn lines(text: &str) -> Vec<&str> {
    text.lines().collect()
}
