//! Which keys a round offers.

use super::{Letter, Secret};

/// Keys come in whole sets, so that their presence does not spell out the word.
struct KeySet {
    rows: &'static [&'static str],
    /// The alphabet that this set is or adds to, as an index into [`SETS`].
    alphabet: usize,
}

const SETS: [KeySet; 8] = [
    KeySet { rows: &["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"], alphabet: 0 },
    KeySet { rows: &["ßÆØŒÐÞŁ"], alphabet: 0 },
    KeySet { rows: &["ĦŊƏƐƆŦƁƊƘƳ"], alphabet: 0 },
    KeySet { rows: &["ΑΒΓΔΕΖΗΘ", "ΙΚΛΜΝΞΟΠ", "ΡΣΤΥΦΧΨΩ"], alphabet: 3 },
    KeySet {
        rows: &["АБВГДЕЁЖЗИЙ", "КЛМНОПРСТУФ", "ХЦЧШЩЪЫЬЭЮЯ"], alphabet: 4
    },
    KeySet { rows: &["ҐЄІЇЎ"], alphabet: 4 },
    KeySet { rows: &["ЂЈЉЊЋЏЃЌЅ"], alphabet: 4 },
    KeySet { rows: &["ӘҒҚҢӨҰҮҺ"], alphabet: 4 },
];

/// The keys of a round: one bit for each set. Saves hold these bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keyboard(pub(crate) u8);

impl Keyboard {
    /// A to Z.
    pub const LATIN: Self = Self(1);
    pub(super) const ALL: Self = Self(u8::MAX);

    /// The keys for one word of a list: its own alphabets, with the extra sets that
    /// *any* word of the list needs, so that they say nothing about this word.
    pub(crate) fn for_word<'a>(word: &Secret, list: impl Iterator<Item = &'a Secret>) -> Self {
        let sets_of = |secret: &Secret| secret.letters().fold(0, |sets, key| sets | set_of(key));
        let in_word = sets_of(word);
        let in_list = list.fold(in_word, |sets, secret| sets | sets_of(secret));
        let alphabets = Self(in_word).sets().fold(0, |bits, (_, set)| bits | 1 << set.alphabet);
        let extras = Self(in_list).sets().filter(|(_, set)| alphabets & 1 << set.alphabet != 0);
        Self(extras.fold(alphabets, |bits, (bit, _)| bits | bit))
    }

    /// The keys, row by row.
    pub fn rows(self) -> Vec<Vec<Letter>> {
        let rows = self.sets().flat_map(|(_, set)| set.rows);
        rows.map(|row| row.chars().map(Letter).collect()).collect()
    }

    /// Whether there is a key for this letter.
    pub fn has(self, letter: Letter) -> bool {
        self.0 & set_of(letter) != 0
    }

    fn sets(self) -> impl Iterator<Item = (u8, &'static KeySet)> {
        let all = SETS.iter().enumerate().map(|(index, set)| (1 << index, set));
        all.filter(move |(bit, _)| self.0 & bit != 0)
    }
}

fn set_of(letter: Letter) -> u8 {
    let holds = |set: &KeySet| set.rows.iter().any(|row| row.chars().any(|key| key == letter.0));
    SETS.iter().position(holds).map_or(0, |index| 1 << index)
}
