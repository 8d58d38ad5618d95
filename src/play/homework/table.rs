//! One list's results: pupils by words, the hardest words first.

use std::collections::BTreeMap;

use super::pile::Pile;
use crate::rules::language::Language;
use crate::rules::link::Attempt;
use crate::rules::list::{Activity, Entry, List, Setup, Snapshot, usual_language};
use crate::rules::word::{Letter, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub title: String,
    pub activity: Activity,
    /// The list as it is on the shelf now, if it is there.
    pub list: Option<List>,
    pub(super) editions: Vec<u32>,
    pub columns: Vec<Column>,
    /// By name, and each pupil's attempts in order.
    pub rows: Vec<Row>,
}

/// Only a pupil's first attempt at a word counts here: by the next they have seen it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its place in the list, if the list is unknown.
    pub word: Result<String, usize>,
    pub asked: usize,
    pub missed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    /// Which of the pupils of that name this is, from 1, if there are several.
    pub namesake: Option<usize>,
    /// From 1.
    pub attempt: usize,
    /// It is for the list as it was before an edit.
    pub is_outdated: bool,
    /// The same pass on the same device came in under another name too.
    pub is_shared: bool,
    /// For each column, how often the word was missed, if it was asked.
    pub misses: Vec<Option<u8>>,
    /// The edition that it is kept under, and what is kept.
    pub(super) source: (u32, Attempt),
}

impl Row {
    /// How many words were right first time, and how many were asked.
    pub fn score(&self) -> (usize, usize) {
        let asked = self.misses.iter().flatten();
        (asked.clone().filter(|misses| **misses == 0).count(), asked.count())
    }
}

/// A name as it sorts, and then as it is told from others: whatever its capitals.
type NameKey = (String, String);
/// Each pupil's attempts, by name and then by device.
type Register<'a> = BTreeMap<NameKey, BTreeMap<u32, Vec<(&'a Pile, &'a Attempt)>>>;

impl Table {
    /// `piles` has at least one, and all are in one activity.
    pub(super) fn of(list: Option<&List>, piles: &[Pile]) -> Self {
        let now = list.map(|list| Snapshot::of(list).id());
        let mut columns = columns(piles);
        let mut rows = Vec::new();
        for devices in register(piles).into_values() {
            let has_namesakes = devices.len() > 1;
            for (mut attempts, number) in devices.into_values().zip(1..) {
                attempts.sort_by_key(|(pile, attempt)| (Some(pile.edition) == now, attempt.pass));
                let first = rows.len();
                for (&(pile, attempt), order) in attempts.iter().zip(1..) {
                    let misses =
                        |column: &Column| attempt.misses.get(place(pile, column)?).copied();
                    rows.push(Row {
                        name: attempts[0].1.pupil.as_str().into(),
                        namesake: has_namesakes.then_some(number),
                        attempt: order,
                        is_outdated: now.is_some_and(|now| now != pile.edition),
                        is_shared: pile.attempts.iter().any(|other| is_copy(attempt, other)),
                        misses: columns.iter().map(misses).collect(),
                        source: (pile.edition, attempt.clone()),
                    });
                }
                count_first_attempts(&mut columns, &rows[first..]);
            }
        }
        let title = list.map_or(&*piles[0].title, List::title).into();
        let editions = piles.iter().map(|pile| pile.edition).collect();
        let (activity, list) = (piles[0].activity, list.cloned());
        Self { title, activity, list, editions, columns, rows }.hardest_first()
    }

    /// Tells it from the other tables, whatever is added to it.
    pub fn key(&self) -> String {
        let edition = self.list.as_ref().map_or(self.editions[0], |list| Snapshot::of(list).id());
        format!("{edition} {}", self.activity.key())
    }

    pub fn pupils(&self) -> usize {
        self.rows.iter().filter(|row| row.attempt == 1).count()
    }

    pub fn knows_words(&self) -> bool {
        self.columns.iter().all(|column| column.word.is_ok())
    }

    /// The columns that were missed at least as often as the average one, which come first.
    pub fn hardest(&self) -> &[Column] {
        let sum = |of: fn(&Column) -> usize| self.columns.iter().map(of).sum::<usize>();
        let (missed, asked) = (sum(|it| it.missed), sum(|it| it.asked));
        let is_hard = |it: &&Column| it.missed > 0 && it.missed * asked >= missed * it.asked;
        &self.columns[..self.columns.iter().take_while(is_hard).count()]
    }

    /// The hardest words as a list, with the clues and the setup that they have on the shelf.
    pub fn follow_up(&self, title: &str, expected: Language) -> Option<List> {
        let entry = |column: &Column| {
            let word = column.word.as_ref().ok()?;
            let mut entries = self.list.iter().flat_map(List::entries);
            let kept = entries.find(|entry| entry.secret().as_str() == word).cloned();
            kept.or_else(|| Entry::with_asides(word, "").ok())
        };
        let entries =
            Vec::from_iter(self.hardest().iter().filter_map(entry).take(List::MAX_ENTRIES));
        // A few hard words may lack the letters that tell the language.
        let all = Vec::from_iter(self.columns.iter().filter_map(entry));
        let guessed = Setup { language: usual_language(&all, expected), ..Setup::default() };
        let (lives, setup) = self
            .list
            .as_ref()
            .map_or((Rules::HANGMAN.attempts(), guessed), |it| (it.lives(), it.setup()));
        let title = String::from_iter(title.chars().take(List::MAX_TITLE));
        Some(
            List::new(&title, lives, entries)
                .ok()?
                .with_setup(Setup { activity: self.activity, ..setup }),
        )
    }

    fn hardest_first(mut self) -> Self {
        let mut order = Vec::from_iter(0..self.columns.len());
        order.sort_by(|&one, &other| {
            let (one, other) = (&self.columns[one], &self.columns[other]);
            (other.missed * one.asked.max(1)).cmp(&(one.missed * other.asked.max(1)))
        });
        self.columns = order.iter().map(|&index| self.columns[index].clone()).collect();
        for row in &mut self.rows {
            row.misses = order.iter().map(|&index| row.misses[index]).collect();
        }
        self
    }
}

/// Every word of any edition, once.
fn columns(piles: &[Pile]) -> Vec<Column> {
    let mut words = Vec::new();
    for pile in piles {
        let length = pile.attempts.iter().map(|attempt| attempt.misses.len()).max().unwrap_or(0);
        let known = pile.words.as_ref().map(|words| words.iter().cloned().map(Ok).collect());
        let mut own: Vec<_> = known.unwrap_or_else(|| (0..length).map(Err).collect());
        own.retain(|word| !words.contains(word));
        words.append(&mut own);
    }
    words.into_iter().map(|word| Column { word, asked: 0, missed: 0 }).collect()
}

fn place(pile: &Pile, column: &Column) -> Option<usize> {
    match &column.word {
        Ok(word) => pile.words.as_ref()?.iter().position(|own| own == word),
        Err(place) => Some(*place),
    }
}

fn register(piles: &[Pile]) -> Register<'_> {
    let mut register = Register::new();
    for (pile, attempt) in piles.iter().flat_map(|it| it.attempts.iter().map(move |one| (it, one)))
    {
        let devices = register.entry(name_key(attempt)).or_default();
        devices.entry(attempt.device).or_default().push((pile, attempt));
    }
    register
}

fn name_key(attempt: &Attempt) -> NameKey {
    let name = attempt.pupil.as_str();
    let plain = name.chars().map(|it| Letter::new(it).map_or(it, Letter::as_char));
    (plain.collect(), name.to_lowercase())
}

fn is_copy(one: &Attempt, other: &Attempt) -> bool {
    (one.device, one.pass, &one.misses) == (other.device, other.pass, &other.misses)
        && name_key(one) != name_key(other)
}

fn count_first_attempts(columns: &mut [Column], attempts: &[Row]) {
    for (index, column) in columns.iter_mut().enumerate() {
        if let Some(misses) = attempts.iter().find_map(|row| row.misses[index]) {
            column.asked += 1;
            column.missed += usize::from(misses > 0);
        }
    }
}
