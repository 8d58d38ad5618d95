//! Where a language's keys sit. It is a setting, and no part of a round.

use super::{Language, data};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// The language's own.
    #[default]
    Usual,
    Qwerty,
    Azerty,
    Qwertz,
    Dvorak,
    Abc,
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Usual, Self::Qwerty, Self::Azerty, Self::Qwertz, Self::Dvorak, Self::Abc];

    /// What a save or an address calls it, which is also its name in any language.
    pub fn key(self) -> &'static str {
        ["", "QWERTY", "AZERTY", "QWERTZ", "Dvorak", "ABC"][self as usize]
    }

    pub fn with_key(key: &str) -> Self {
        Self::ALL.into_iter().find(|layout| layout.key() == key).unwrap_or_default()
    }

    /// A language's own letters as capitals, with a space between rows. See `build/layouts.rs`.
    pub fn rows(self, language: Language) -> &'static str {
        data::LAYOUTS[language.index()].split('|').nth(self as usize).unwrap_or_default()
    }
}
