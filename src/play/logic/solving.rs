//! One puzzle, and the player's answers to it.

use crate::rules::Outcome;
use crate::rules::logic::{Breach, Riddle};
use crate::rules::mastermind::{Notes, Round, Rows};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solving {
    pub(super) riddle: Riddle,
    /// The answers, as guesses at the riddle's code. Their clues are never shown.
    pub(super) round: Round,
}

impl Solving {
    pub const TRIES: Rows = Rows::Ten;

    pub(super) fn new(riddle: Riddle) -> Self {
        Self { round: Round::new(riddle.board, Self::TRIES, riddle.code), riddle }
    }

    pub fn riddle(&self) -> &Riddle {
        &self.riddle
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.round.outcome()
    }

    pub fn notes(&self) -> Notes {
        self.round.notes()
    }

    pub fn tries_left(&self) -> u8 {
        self.round.rows_left()
    }

    /// How many answers were wrong.
    pub fn misses(&self) -> usize {
        self.round.rows().iter().filter(|row| !row.is_win()).count()
    }

    /// Why the last answer was wrong, while the puzzle is open.
    pub fn breach(&self) -> Option<Breach> {
        self.riddle.breach_by(self.round.rows().last().filter(|_| self.is_open())?.guess)
    }

    pub fn is_open(&self) -> bool {
        self.outcome().is_none()
    }

    /// Whether it is open, and has an answer or a note to lose.
    pub(super) fn is_begun(&self) -> bool {
        self.round.is_under_way() || self.notes() != Notes::default()
    }
}
