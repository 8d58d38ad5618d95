//! Scores and counts of finished rounds. Their size does not grow with play.

use crate::rules::Outcome;

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The score.
    pub current: u32,
    /// The highest that it has been.
    pub best: u32,
    /// The score that the last round ended, if that was a loss.
    pub ended: u32,
}

impl Streak {
    /// A win with hints keeps the streak without raising it.
    pub(super) fn record(&mut self, outcome: Outcome, hinted: bool) {
        (self.current, self.ended) = match outcome {
            Outcome::Won => (self.current.saturating_add(u32::from(!hinted)), 0),
            Outcome::Lost => (0, self.current),
        };
        self.best = self.best.max(self.current);
    }
}

/// How the rounds of one game or level went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub(super) played: u32,
    /// How many rounds were won at each cost: misses, or rows in Mastermind.
    pub(super) wins: Vec<u32>,
}

impl Tally {
    pub(super) fn record(&mut self, outcome: Outcome, cost: usize) {
        self.played = self.played.saturating_add(1);
        if outcome == Outcome::Won {
            self.wins.resize(self.wins.len().max(cost + 1), 0);
            self.wins[cost] = self.wins[cost].saturating_add(1);
        }
    }

    /// Rounds finished.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// Rounds won.
    pub fn won(&self) -> u32 {
        self.wins.iter().fold(0, |total, &wins| total.saturating_add(wins))
    }

    /// Rounds won with this many misses, or in this many rows.
    pub fn won_at(&self, cost: usize) -> u32 {
        self.wins.get(cost).copied().unwrap_or(0)
    }
}
