//! Decrypt's levels and the words that each one deals.

use std::sync::LazyLock;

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

    /// The English words that it deals, in lower case. Each can be won within its attempts.
    pub fn words(self) -> Vec<&'static str> {
        static ENGLISH: LazyLock<String> =
            LazyLock::new(|| unpack(include_str!(concat!(env!("OUT_DIR"), "/dealt.txt"))));
        self.words_in(&ENGLISH)
    }

    /// Its words in a lexicon that has been unpacked.
    pub(super) fn words_in(self, lexicon: &str) -> Vec<&str> {
        let (mut words, mut start) = (Vec::new(), 0);
        for (end, levels) in lexicon.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_digit()) {
            words.extend(lexicon.get(start..end).filter(|_| levels >> self as u8 & 1 == 1));
            start = end + 1;
        }
        words
    }
}

/// Gives each word of a lexicon the start that `build/words.rs` left out. A digit follows each, with a
/// bit for each level that deals it.
pub(super) fn unpack(lexicon: &str) -> String {
    let (mut whole, mut entry) = (String::new(), [' '; Level::WORD_LENGTH + 1]);
    for end in lexicon.split_inclusive(|it: char| it.is_ascii_digit()) {
        entry.iter_mut().rev().zip(end.chars().rev()).for_each(|(place, it)| *place = it);
        entry.iter().for_each(|&it| whole.push(it));
    }
    whole
}

/// The entries of a file that has one a line.
pub fn lines(text: &str) -> Vec<&str> {
    text.lines().collect()
}
