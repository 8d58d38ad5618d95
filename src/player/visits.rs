//! Progress through puzzles that came as links. It touches no score and no other round.

use super::{Progress, Shuffle};
use crate::link::{Puzzle, PuzzleId};
use crate::list::List;
use crate::random::Generator;
use crate::{Outcome, mastermind, word};

/// How many links are remembered. With lists at their limit, this many fill 120 kB of the save.
const REMEMBERED: usize = 24;

/// One pass through a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListRun {
    /// The entries to play, as indexes into the list.
    pub(super) order: Vec<u16>,
    /// How each of them went, so far.
    pub(super) results: Vec<Outcome>,
}

impl ListRun {
    /// How many words it has.
    pub fn total(&self) -> usize {
        self.order.len()
    }

    /// How many of them are finished.
    pub fn finished(&self) -> usize {
        self.results.len()
    }

    /// Whether all of them are.
    pub fn is_complete(&self) -> bool {
        self.finished() >= self.total()
    }

    /// The words that were lost, as indexes into the list.
    pub fn missed(&self) -> Vec<u16> {
        let played = self.order.iter().zip(&self.results);
        played.filter(|(_, outcome)| **outcome == Outcome::Lost).map(|(index, _)| *index).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    pub(super) id: PuzzleId,
    pub(super) run: ListRun,
    pub(super) word: Option<word::Round>,
    pub(super) code: Option<mastermind::Round>,
}

impl Visit {
    fn is_finished(&self) -> bool {
        self.code.as_ref().map_or(self.run.is_complete(), |round| round.outcome().is_some())
    }

    fn start(&mut self, list: &List, order: Vec<u16>, shuffle: Shuffle) {
        self.run = ListRun { order, results: Vec::new() };
        Generator::new(shuffle.number()).shuffle(&mut self.run.order);
        self.deal(list);
    }

    fn deal(&mut self, list: &List) {
        if let Some(&index) = self.run.order.get(self.run.finished()) {
            self.word = list.round(index.into());
        }
    }
}

impl Progress {
    /// Lays a puzzle out, or finds it as it was left.
    pub fn open_link(&mut self, puzzle: &Puzzle, shuffle: Shuffle) {
        let id = puzzle.id();
        if self.visit(id).is_some() {
            return;
        }
        let mut visit = Visit { id, run: ListRun::default(), word: None, code: None };
        match puzzle {
            Puzzle::Word(secret, level) => {
                visit.run.order = vec![0];
                visit.word = Some(word::Round::new(secret.clone(), word::Rules::decrypt(*level)));
            }
            Puzzle::List(list) => visit.start(list, every_index(list), shuffle),
            Puzzle::Code(code, board) => visit.code = Some(mastermind::Round::new(*code, *board)),
        }
        if self.visits.len() >= REMEMBERED {
            self.visits.remove(self.visits.iter().position(Visit::is_finished).unwrap_or(0));
        }
        self.visits.push(visit);
    }

    /// Forgets a puzzle that has been played to its end, so that it opens afresh.
    pub fn forget_if_finished(&mut self, id: PuzzleId) {
        self.visits.retain(|visit| visit.id != id || !visit.is_finished());
    }

    /// The pass through a linked list.
    pub fn list_run(&self, id: PuzzleId) -> Option<&ListRun> {
        self.visit(id).map(|visit| &visit.run)
    }

    /// Moves on to a list's next word, once the current one is finished.
    pub fn next_in_list(&mut self, id: PuzzleId, list: &List) {
        if let Some(visit) = self.visit_mut(id)
            && visit.word.as_ref().is_none_or(|round| round.outcome().is_some())
        {
            visit.deal(list);
        }
    }

    /// Starts a new pass through a list: all of it, or the words that the last pass missed.
    pub fn replay_list(&mut self, id: PuzzleId, list: &List, only_missed: bool, shuffle: Shuffle) {
        if let Some(visit) = self.visit_mut(id) {
            let missed =
                Some(visit.run.missed()).filter(|missed| only_missed && !missed.is_empty());
            visit.start(list, missed.unwrap_or_else(|| every_index(list)), shuffle);
        }
    }

    pub(super) fn visit(&self, id: PuzzleId) -> Option<&Visit> {
        self.visits.iter().find(|visit| visit.id == id)
    }

    pub(super) fn visit_mut(&mut self, id: PuzzleId) -> Option<&mut Visit> {
        self.visits.iter_mut().find(|visit| visit.id == id)
    }
}

fn every_index(list: &List) -> Vec<u16> {
    (0..list.entries().len() as u16).collect()
}
