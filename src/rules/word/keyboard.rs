//! Which keys a round offers.

use super::alphabets::{KeySet, SETS, set_of};
use super::{Letter, Secret};

/// The keys of a round: one bit for each set. Saves hold these bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keyboard(pub(crate) u8);

impl Keyboard {
    /// A to Z.
    pub const LATIN: Self = Self(1);

    /// The keys for one word of a list: its own alphabets, with the extra sets that
    /// *any* word of the list needs, so that they say nothing about this word.
    pub(crate) fn for_word<'a>(word: &Secret, list: impl Iterator<Item = &'a Secret>) -> Self {
        let sets_of = |secret: &Secret| secret.letters().fold(0, |sets, key| sets | set_of(key.0));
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
        self.0 & set_of(letter.0) != 0
    }

    fn sets(self) -> impl Iterator<Item = (u8, &'static KeySet)> {
        let all = SETS.iter().enumerate().map(|(index, set)| (1 << index, set));
        all.filter(move |(bit, _)| self.0 & bit != 0)
    }
}
