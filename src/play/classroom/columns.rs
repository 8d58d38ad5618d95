//! Lines up the words of a list's editions, so that each word has one column.

use std::collections::BTreeMap;

use crate::rules::id::Id;
use crate::rules::list::{Revision, Snapshot, Word};

/// Only a pupil's first go at a word counts here: by the next they have seen it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// As it is spelt now, or else its place in a list whose words are unknown.
    pub word: Result<String, usize>,
    /// It is in the list as that is now.
    pub is_current: bool,
    pub asked: usize,
    pub missed: usize,
}

#[derive(Default)]
pub(super) struct Columns {
    pub all: Vec<Column>,
    by_id: BTreeMap<Id, usize>,
    by_word: BTreeMap<Result<String, usize>, usize>,
}

impl Columns {
    pub fn starting_with(now: &[Snapshot]) -> Self {
        let mut columns = Self::default();
        now.iter().flat_map(|it| &it.words).for_each(|word| _ = columns.of_word(word));
        columns.all.iter_mut().for_each(|column| column.is_current = true);
        columns
    }

    /// The column of each of the `count` words of an edition.
    pub fn of_edition(&mut self, then: &Snapshot, count: usize, now: &Snapshot) -> Vec<usize> {
        let mut words = Vec::from_iter(&then.words);
        // Edits from before ids did not say which word corrected which.
        if then.list != now.list {
            let revision = Revision::between(&then.spellings(), &now.spellings(), &[]);
            revision.corrections().for_each(|(old, new)| words[old] = &now.words[new]);
        }
        let column = |place: usize| match words.get(place) {
            Some(word) => self.of_word(word),
            None => self.of_text(Err(place)),
        };
        (0..count).map(column).collect()
    }

    fn of_word(&mut self, word: &Word) -> usize {
        let known = self.by_id.get(&word.id).copied();
        let column = known.unwrap_or_else(|| self.of_text(Ok(word.spelling.clone())));
        self.by_id.insert(word.id, column);
        column
    }

    fn of_text(&mut self, word: Result<String, usize>) -> usize {
        *self.by_word.entry(word.clone()).or_insert_with(|| {
            self.all.push(Column { word, is_current: false, asked: 0, missed: 0 });
            self.all.len() - 1
        })
    }
}
