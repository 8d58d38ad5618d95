//! One list's results: pupils by words, the hardest words first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::columns::{Column, Columns};
use crate::rules::challenge::Name;
use crate::rules::id::Id;
use crate::rules::language::Language;
use crate::rules::list::{Activity, Entry, List, Setup, Snapshot, usual_language};
use crate::rules::list_result::ListResult;
use crate::rules::word::{Letter, Rules};

/// There is a table for each list and activity.
pub type TableKey = (Id, Activity);

/// The results for one edition, each with its key.
pub(super) struct Filed {
    pub snapshot: Snapshot,
    pub results: Vec<(String, ListResult)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub key: TableKey,
    pub title: String,
    /// The list's versions on the shelf, the latest first. There is one, unless it is not there.
    pub lists: Vec<List>,
    pub columns: Vec<Column>,
    /// By name, and each pupil's attempts in order.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub result: ListResult,
    /// As the pupil first gave it.
    pub name: String,
    /// Which of the pupils of that name this is, from 1, if there are several.
    pub namesake: Option<usize>,
    /// From 1.
    pub go: usize,
    /// It is for other words than the list has now.
    pub is_outdated: bool,
    /// The same pass came in under another name too.
    pub is_shared: bool,
    /// For each column, how often the word was missed, if it was asked.
    pub misses: Vec<Option<u8>>,
    pub(super) key: String,
}

impl Table {
    /// `now` has the words of each of `lists`, or else the last that are known.
    pub(super) fn of(key: TableKey, lists: Vec<List>, now: &[Snapshot], filed: &[Filed]) -> Self {
        let mut columns = Columns::starting_with(now);
        let mut rows = Vec::new();
        // A word that has left the list keeps its last spelling.
        let mut filed = Vec::from_iter(filed);
        filed.sort_by_key(|it| Reverse(it.snapshot.at));
        for Filed { snapshot, results } in filed {
            let count = results.iter().map(|(_, it)| it.answers.len()).max().unwrap_or(0);
            let places = columns.of_edition(snapshot, count, &now[0]);
            let words = |it| BTreeSet::from_iter(Snapshot::spellings(it));
            let is_outdated = !now.iter().any(|now| words(now) == words(snapshot));
            rows.extend(results.iter().map(|(key, it)| Row::new(key, it, &places, is_outdated)));
        }
        let mut columns = columns.all;
        rows.iter_mut().for_each(|row| row.misses.resize(columns.len(), None));
        mark_shared(&mut rows);
        let rows = by_pupil(rows);
        for attempts in rows.chunk_by(|one, other| one.result.learner.id == other.result.learner.id)
        {
            count_first_attempts(&mut columns, attempts);
        }
        Self { key, title: now[0].title.clone(), lists, columns, rows }.hardest_first()
    }

    pub fn knows_words(&self) -> bool {
        self.columns.iter().all(|column| column.word.is_ok())
    }

    /// The words still in the list that were missed at least as often as the average one, as a list
    /// with the clues and the setup that they have on the shelf.
    pub fn follow_up(&self, title: &str, expected: Language) -> Option<List> {
        let current = || self.columns.iter().filter(|column| column.is_current);
        let sum = |of: fn(&Column) -> usize| current().map(of).sum::<usize>();
        let (missed, asked) = (sum(|it| it.missed), sum(|it| it.asked));
        let is_hard = |it: &&Column| it.missed > 0 && it.missed * asked >= missed * it.asked;

        let kept = self.lists.iter().rev().flat_map(List::entries);
        let clues = BTreeMap::from_iter(kept.map(|it| (it.secret().as_str(), it.clue())));
        let entry = |column: &Column| {
            let word = column.word.as_deref().ok()?;
            Entry::with_asides(word, clues.get(word).unwrap_or(&"")).ok()
        };
        let (lives, setup) =
            self.lists.first().map(|it| (it.lives(), it.setup())).unwrap_or_else(|| {
                // A few hard words may lack the letters that tell the language.
                let language =
                    usual_language(&Vec::from_iter(current().filter_map(entry)), expected);
                (Rules::HANGMAN.attempts(), Setup { language, ..Setup::default() })
            });
        let entries = current().filter(is_hard).filter_map(entry).take(List::MAX_ENTRIES).collect();
        let title = String::from_iter(title.chars().take(List::MAX_TITLE));
        let setup = Setup { activity: self.key.1, ..setup };
        Some(List::new(&title, lives, entries).ok()?.with_setup(setup))
    }

    /// Without the words that nobody has been asked.
    fn hardest_first(mut self) -> Self {
        let mut order =
            Vec::from_iter((0..self.columns.len()).filter(|&it| self.columns[it].asked > 0));
        order.sort_by(|&one, &other| {
            let (one, other) = (&self.columns[one], &self.columns[other]);
            (other.missed * one.asked).cmp(&(one.missed * other.asked))
        });
        self.columns = order.iter().map(|&index| self.columns[index].clone()).collect();
        for row in &mut self.rows {
            row.misses = order.iter().map(|&index| row.misses[index]).collect();
        }
        self
    }
}

impl Row {
    /// `places` has the column of each of its answers.
    fn new(key: &str, result: &ListResult, places: &[usize], is_outdated: bool) -> Self {
        let mut misses = vec![None; places.iter().max().map_or(0, |last| last + 1)];
        for (&place, answer) in places.iter().zip(&result.answers) {
            misses[place] = misses[place].max(answer.as_ref().map(|answer| answer.misses));
        }
        Self {
            result: result.clone(),
            name: String::new(),
            namesake: None,
            go: 1,
            is_outdated,
            is_shared: false,
            misses,
            key: key.into(),
        }
    }
}

fn mark_shared(rows: &mut [Row]) {
    let mut counts = BTreeMap::<Id, usize>::new();
    rows.iter().for_each(|row| *counts.entry(row.result.id).or_default() += 1);
    rows.iter_mut().for_each(|row| row.is_shared = counts[&row.result.id] > 1);
}

/// Sorts the rows, and gives each its pupil's name and its number among their attempts.
fn by_pupil(mut rows: Vec<Row>) -> Vec<Row> {
    // With no times to go by, a result for the list as it is now is later than one from before.
    rows.sort_by_key(|Row { result, is_outdated, .. }| {
        (result.at.is_known(), !result.at.is_known() && !is_outdated, result.at)
    });
    let mut pupils = BTreeMap::<Id, Vec<Row>>::new();
    rows.into_iter().for_each(|row| pupils.entry(row.result.learner.id).or_default().push(row));
    let mut names = BTreeMap::<_, Vec<Vec<Row>>>::new();
    for attempts in pupils.into_values() {
        names.entry(name_key(&attempts[0].result.learner.name)).or_default().push(attempts);
    }
    let mut sorted = Vec::new();
    for namesakes in names.into_values() {
        let has_several = namesakes.len() > 1;
        for (attempts, number) in namesakes.into_iter().zip(1..) {
            let name = attempts[0].result.learner.name.as_str().to_owned();
            let namesake = has_several.then_some(number);
            let named = |(row, go)| Row { name: name.clone(), namesake, go, ..row };
            sorted.extend(attempts.into_iter().zip(1..).map(named));
        }
    }
    sorted
}

/// A name as it sorts, and then as it is told from others: whatever its capitals.
fn name_key(name: &Name) -> (String, String) {
    let plain = name.as_str().chars().map(|it| Letter::new(it).map_or(it, Letter::as_char));
    (plain.collect(), name.as_str().to_lowercase())
}

fn count_first_attempts(columns: &mut [Column], attempts: &[Row]) {
    for (index, column) in columns.iter_mut().enumerate() {
        if let Some(misses) = attempts.iter().find_map(|row| row.misses[index]) {
            column.asked += 1;
            column.missed += usize::from(misses > 0);
        }
    }
}
