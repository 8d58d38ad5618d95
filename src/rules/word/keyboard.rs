//! Which keys a round offers.

use super::alphabets::{KeySet, SETS, set_of};
use super::{Letter, Secret};
use crate::rules::language::{Language, Layout};

/// The keys of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keyboard {
    /// A bit for each set of keys that it has besides its language's. Saves hold these bits.
    pub(crate) sets: u8,
    /// English's own keys are the first set, which a word in another script does without.
    pub(crate) language: Language,
}

impl Keyboard {
    /// A to Z.
    pub const LATIN: Self = Self { sets: 1, language: Language::ENGLISH };

    /// A language's own letters.
    pub(crate) fn of(language: Language) -> Self {
        Self { sets: (language == Language::ENGLISH).into(), language }
    }

    /// The keys for one word of a list: its own alphabets, with the extra sets that
    /// *any* word of the list needs, so that they say nothing about this word.
    pub(crate) fn for_word(word: &Secret, list: impl Iterator<Item = Secret>) -> Self {
        let language = word.language();
        let sets_of = |letters: &mut dyn Iterator<Item = Letter>| {
            letters.fold(0, |sets, key| sets | set_of(key.0))
        };
        let scripts = |sets| sets_in(sets).fold(0, |bits, (_, set)| bits | 1 << set.alphabet);
        let own_script = scripts(sets_of(&mut language.letters().filter_map(Letter::new)));
        let in_word = scripts(sets_of(&mut word.letters().filter_map(|key| Letter::new(key.0))));
        let foreign = list.fold(0, |sets, it| {
            sets | sets_of(&mut it.letters().filter(|key| !language.has_letter(key.0)))
        });
        let extras = sets_in(foreign).filter(|(_, set)| in_word & 1 << set.alphabet != 0);
        let bases = if language == Language::ENGLISH { in_word } else { in_word & !own_script };
        Self { sets: extras.fold(bases, |bits, (bit, _)| bits | bit), language }
    }

    /// The keys, row by row.
    pub fn rows(self) -> Vec<Vec<Letter>> {
        self.rows_in(Layout::Usual)
    }

    pub(crate) fn rows_in(self, layout: Layout) -> Vec<Vec<Letter>> {
        let mut rows = Vec::new();
        let mut add = |row: &str, is_own: bool| {
            let mut keys = Vec::new();
            row.chars()
                .filter(|&key| self.language.has_letter(key) == is_own)
                .for_each(|key| keys.push(Letter(key)));
            if !keys.is_empty() {
                rows.push(keys);
            }
        };
        if self.has_own_keys() {
            layout.rows(self.language).split(' ').for_each(|row| add(row, true));
        }
        sets_in(self.sets).for_each(|(_, set)| set.rows.iter().for_each(|row| add(row, false)));
        rows
    }

    /// Whether there is a key for this letter.
    pub fn has(self, letter: Letter) -> bool {
        self.sets & set_of(letter.0) != 0
            || self.has_own_keys() && self.language.has_letter(letter.0)
    }

    /// The one key that a character stands for.
    pub(crate) fn key(self, character: char) -> Option<Letter> {
        let mut letters = Letter::all_in(character, self.language);
        letters.next().filter(|&letter| letters.next().is_none() && self.has(letter))
    }

    /// What a letter typed after a dead key stands for: Ñ for `n` where that has a key, or else itself.
    pub(crate) fn accented(self, typed: char) -> char {
        let is_its_form = |own: &char| {
            !own.is_ascii() && typed.is_ascii() && Letter::new(*own) == Letter::new(typed)
        };
        self.language.letters().filter(is_its_form).last().unwrap_or(typed)
    }

    fn has_own_keys(self) -> bool {
        self.language != Language::ENGLISH || self.sets & 1 != 0
    }
}

fn sets_in(bits: u8) -> impl Iterator<Item = (u8, &'static KeySet)> {
    let all = SETS.iter().enumerate().map(|(index, set)| (1 << index, set));
    all.filter(move |(bit, _)| bits & bit != 0)
}
