//! Decrypt's levels and the words that each one deals.

use std::sync::LazyLock;

/// Every word that is dealt, each followed by a digit that has a bit for each level that deals it.
/// `build/words.rs` writes each without the start that it shares with the one before.
static DEALT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let ends = include_bytes!(concat!(env!("OUT_DIR"), "/dealt.txt"));
    let (mut dealt, mut entry) = (Vec::new(), [0; Level::WORD_LENGTH + 1]);
    for end in ends.split_inclusive(u8::is_ascii_digit) {
        entry[Level::WORD_LENGTH + 1 - end.len()..].copy_from_slice(end);
        dealt.extend_from_slice(&entry);
    }
    dealt
});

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
        let mut words = Vec::new();
        for entry in DEALT.chunks(Self::WORD_LENGTH + 1) {
            if let Some((levels, word)) = entry.split_last()
                && levels >> self as u8 & 1 == 1
            {
                words.extend(str::from_utf8(word));
            }
        }
        words
    }
}

/// A level's words before the unfair ones are held back.
pub fn candidates(level: Level) -> Vec<&'static str> {
    let mut words = lines(include_str!("../../../data/words/common.txt"));
    if level != Level::Easy {
        words.append(&mut lines(include_str!("../../../data/words/familiar.txt")));
    }
    words
}

/// The entries of a file that has one a line.
pub fn lines(text: &str) -> Vec<&str> {
    text.lines().collect()
}
