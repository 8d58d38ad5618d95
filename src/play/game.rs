//! The games. Add one here, and the compiler asks for its name, its route, its statistics, its rules
//! and its terminal command.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Game {
    Decrypt,
    Daily,
    Hangman,
    Mastermind,
    Logic,
}

impl Game {
    /// In the order of their links, rules and statistics.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its page's path below the site's base.
    pub fn path(self) -> &'static str {
        match self {
            Self::Decrypt => "",
            Self::Daily => "daily",
            Self::Hangman => "hangman",
            Self::Mastermind => "mastermind",
            Self::Logic => "logic",
        }
    }

    /// Whether a link to its page can carry someone's own puzzle.
    pub fn takes_puzzles(self) -> bool {
        match self {
            Self::Decrypt | Self::Hangman | Self::Mastermind => true,
            Self::Daily | Self::Logic => false,
        }
    }
}
