//! Scores and counts of finished rounds. Their size does not grow with play.

use serde::{Deserialize, Serialize};

use super::rating::Rating;
use super::save::stored_as;
use crate::rules::Outcome;
use crate::rules::word::Level;

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
        self.best = self.best.max(self.current).max(self.ended);
    }
}

/// How the rounds of one game or level went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    played: u32,
    /// How many rounds were won at each cost: misses, or rows in Mastermind.
    wins: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredTally {
    played: u32,
    wins: Vec<u32>,
}

stored_as!(
    Tally,
    StoredTally,
    |tally| StoredTally { played: tally.played, wins: tally.wins.clone() },
    |StoredTally { played, wins }| Some(Tally { played, wins }).filter(|it| it.won() <= played)
);

impl Tally {
    pub(super) fn record(&mut self, outcome: Outcome, cost: usize) {
        self.played = self.played.saturating_add(1);
        if outcome == Outcome::Won {
            self.wins.resize(self.wins.len().max(cost + 1), 0);
            self.wins[cost] = self.wins[cost].saturating_add(1);
        }
    }

    pub(super) fn add(mut self, other: &Self) -> Self {
        self.played = self.played.saturating_add(other.played);
        self.wins.resize(self.wins.len().max(other.wins.len()), 0);
        for (own, more) in self.wins.iter_mut().zip(&other.wins) {
            *own = own.saturating_add(*more);
        }
        self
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

/// The rounds of one level. Its streak counts those alone, and is not the game's score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelRecord {
    pub tally: Tally,
    pub streak: Streak,
}

/// What the statistics show of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub streak: Streak,
    pub tally: Tally,
    /// Empty where the game has no levels.
    #[serde(skip)]
    pub by_level: Vec<(Level, LevelRecord)>,
    #[serde(rename = "form")]
    pub rating: Rating,
    #[serde(skip)]
    pub is_under_way: bool,
}
