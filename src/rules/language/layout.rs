//! Where a language's keys sit. It is a setting, and no part of a round.

use super::{Language, data};

/// The most keys that a row has room for on a small phone.
const WIDEST_ROW: usize = 11;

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

    /// A language's own letters, row by row. A Latin layout leaves any other script as it is.
    pub fn rows(self, language: Language) -> Vec<Vec<char>> {
        let base = match self {
            Self::Abc => return alphabetical(language),
            _ if !('A'..='Z').all(|key| language.has_letter(key)) => data::KEYS[language.index()],
            Self::Usual => data::KEYS[language.index()],
            Self::Qwerty => "QWERTYUIOP ASDFGHJKL ZXCVBNM",
            Self::Azerty => "AZERTYUIOP QSDFGHJKLM WXCVBN",
            Self::Qwertz => "QWERTZUIOP ASDFGHJKL YXCVBNM",
            Self::Dvorak => "PYFGCRL AOEUIDHTNS QJKXBMWVZ",
        };
        let mut rows: Vec<Vec<char>> = base.split(' ').map(|row| row.chars().collect()).collect();
        for extra in language.letters().chars().filter(|&own| base.chars().all(|key| key != own)) {
            match rows.iter_mut().rfind(|row| row.len() < WIDEST_ROW) {
                Some(row) => row.push(extra),
                None => rows.push(vec![extra]),
            }
        }
        rows
    }
}

fn alphabetical(language: Language) -> Vec<Vec<char>> {
    let letters = Vec::from_iter(language.letters().chars());
    let rows = letters.len().div_ceil(WIDEST_ROW).max(3);
    letters.chunks(letters.len().div_ceil(rows)).map(<[char]>::to_vec).collect()
}
