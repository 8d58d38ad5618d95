//! Progress through puzzles that came as links. It touches no score and no other round.
//!
//! A link takes a place in the save only once it is played, so looking at links forgets none.

use super::{Progress, Shuffle};
use crate::rules::Outcome;
use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::List;
use crate::rules::mastermind;
use crate::rules::random::Generator;
use crate::rules::word;

/// How many played links are remembered. With lists at their limit, this many fill 120 kB of the save.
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

    /// Whether forgetting it would lose play that is still to be finished.
    fn is_under_way(&self) -> bool {
        let has_begun = self.run.finished() > 0
            || self.word.as_ref().is_some_and(word::Round::is_under_way)
            || self.code.as_ref().is_some_and(mastermind::Round::is_under_way);
        has_begun && !self.is_finished()
    }

    fn new(puzzle: &Puzzle, shuffle: Shuffle) -> Self {
        let mut visit = Self { id: puzzle.id(), run: ListRun::default(), word: None, code: None };
        match puzzle {
            Puzzle::Word(secret, level) => {
                visit.run.order = vec![0];
                visit.word = Some(word::Round::new(secret.clone(), word::Rules::decrypt(*level)));
            }
            Puzzle::List(list) => visit.start(list, every_index(list), shuffle),
            Puzzle::Code(code, board) => visit.code = Some(mastermind::Round::new(*code, *board)),
        }
        visit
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
        let known = self.visit(puzzle.id()).cloned();
        self.opened = Some(known.unwrap_or_else(|| Visit::new(puzzle, shuffle)));
    }

    /// Keeps on screen the link that `earlier` had open, whatever another tab has saved since.
    pub(super) fn keep_link_of(&mut self, earlier: &Self) {
        self.opened = earlier.opened.as_ref().and_then(|open| earlier.visit(open.id)).cloned();
    }

    /// Forgets a puzzle that has been played to its end, so that it opens afresh.
    pub fn forget_if_finished(&mut self, id: PuzzleId) {
        if self.visit(id).is_some_and(Visit::is_finished) {
            self.visits.retain(|visit| visit.id != id);
            self.opened = None;
        }
    }

    /// How many links have been begun and not finished.
    pub fn links_under_way(&self) -> usize {
        self.visits.iter().filter(|visit| visit.is_under_way()).count()
    }

    /// The pass through a linked list.
    pub fn list_run(&self, id: PuzzleId) -> Option<&ListRun> {
        self.visit(id).map(|visit| &visit.run)
    }

    /// Moves on to a list's next word, once the current one is finished.
    pub fn next_in_list(&mut self, id: PuzzleId, list: &List) {
        self.change_visit(id, &mut |visit| {
            if visit.word.as_ref().is_none_or(|round| round.outcome().is_some()) {
                visit.deal(list);
            }
        });
    }

    /// Starts a new pass through a list: all of it, or the words that the last pass missed.
    pub fn replay_list(&mut self, id: PuzzleId, list: &List, only_missed: bool, shuffle: Shuffle) {
        self.change_visit(id, &mut |visit| {
            let missed =
                Some(visit.run.missed()).filter(|missed| only_missed && !missed.is_empty());
            visit.start(list, missed.unwrap_or_else(|| every_index(list)), shuffle);
        });
    }

    pub(super) fn visit(&self, id: PuzzleId) -> Option<&Visit> {
        self.visits.iter().chain(&self.opened).find(|visit| visit.id == id)
    }

    /// Changes a visit. If that alters it, it becomes the most recently played.
    pub(super) fn change_visit(&mut self, id: PuzzleId, change: &mut dyn FnMut(&mut Visit)) {
        let Some(mut visit) = self.visit(id).cloned() else { return };
        change(&mut visit);
        if self.visit(id) == Some(&visit) {
            return;
        }
        self.visits.retain(|other| other.id != id);
        if self.visits.len() >= REMEMBERED {
            let spare = self.visits.iter().position(|other| !other.is_under_way());
            self.visits.remove(spare.unwrap_or(0));
        }
        self.visits.push(visit);
    }
}

fn every_index(list: &List) -> Vec<u16> {
    (0..list.entries().len() as u16).collect()
}
