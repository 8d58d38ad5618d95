//! Hangman's categories. Their words are files that each front end loads its own way.

/// A built-in list for Hangman.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Category {
    #[default]
    Animals,
    Body,
    Countries,
    Food,
    Home,
    Jobs,
    Music,
    Nature,
    Sports,
    Transport,
}

impl Category {
    pub const ALL: [Self; 10] = {
        use Category::*;
        [Animals, Body, Countries, Food, Home, Jobs, Music, Nature, Sports, Transport]
    };

    /// What a save, a file name or the command line calls it.
    pub fn key(self) -> &'static str {
        let keys = "animals body countries food home jobs music nature sports transport";
        keys.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// The category of this key, in either case.
    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|category| category.key().eq_ignore_ascii_case(key))
    }

    /// Its file in a language's folder, which has an entry a line.
    pub fn file(self) -> String {
        ["categories/", self.key(), ".txt"].concat()
    }
}
