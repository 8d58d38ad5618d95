//! The whole of a player's state. `words`, `codes` and `visits` hold the ways to change it.

use super::deck::Deck;
use super::visits::Visit;
use super::{Dailies, Streak, Tally};
use crate::rules::calendar::Day;
use crate::rules::mastermind::{self, BoardSize, MakerRound};
use crate::rules::word::{self, Category, Level};

/// Which side of Mastermind the player is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// The player breaks the computer's code.
    #[default]
    Breaker,
    /// The computer breaks the player's.
    Maker,
}

/// The choices that may change at any time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Music and sound effects.
    pub music: bool,
    /// A lock in place of the gallows.
    pub gentle: bool,
    /// A warning before a Mastermind guess that a clue has ruled out.
    pub aid: bool,
    /// The side of Mastermind that opens.
    pub role: Role,
}

/// Settings, scores and the round in progress of every game.
///
/// A finished round stays until the next begins, so that its result outlives a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The choices that may change at any time.
    pub settings: Settings,
    pub(super) decrypt: Decrypt,
    pub(super) daily: Daily,
    pub(super) hangman: Hangman,
    pub(super) mastermind: Mastermind,
    /// Puzzles from links that have been played, the most recently played last.
    pub(super) visits: Vec<Visit>,
    /// The link on screen, for as long as `visits` does not hold it. It is never saved.
    pub(super) opened: Option<Visit>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Decrypt {
    pub(super) level: Level,
    pub(super) streak: Streak,
    pub(super) tallies: [Tally; Level::ALL.len()],
    pub(super) decks: [Deck; Level::ALL.len()],
    pub(super) round: Option<word::Round>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Daily {
    pub(super) results: Dailies,
    pub(super) round: Option<(Day, word::Round)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Hangman {
    pub(super) category: Category,
    pub(super) streak: Streak,
    pub(super) tally: Tally,
    pub(super) decks: [Deck; Category::COUNT],
    pub(super) round: Option<word::Round>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Mastermind {
    pub(super) board: BoardSize,
    pub(super) streak: Streak,
    pub(super) tally: Tally,
    pub(super) round: Option<mastermind::Round>,
    pub(super) maker: Option<MakerRound>,
}

impl Progress {
    /// Decrypt's level, which is also that of its round.
    pub fn level(&self) -> Level {
        self.decrypt.level
    }

    /// Hangman's category, which is also that of its round.
    pub fn category(&self) -> Category {
        self.hangman.category
    }

    /// The size of Mastermind's board.
    pub fn board(&self) -> BoardSize {
        self.mastermind.board
    }

    /// Decrypt's score, across its levels.
    pub fn decrypt_streak(&self) -> Streak {
        self.decrypt.streak
    }

    /// Decrypt's counts at a level.
    pub fn decrypt_tally(&self, level: Level) -> &Tally {
        &self.decrypt.tallies[level as usize]
    }

    /// The dailies that were finished.
    pub fn dailies(&self) -> &Dailies {
        &self.daily.results
    }

    /// Hangman's score.
    pub fn hangman_streak(&self) -> Streak {
        self.hangman.streak
    }

    /// Hangman's counts.
    pub fn hangman_tally(&self) -> &Tally {
        &self.hangman.tally
    }

    /// Mastermind's score.
    pub fn mastermind_streak(&self) -> Streak {
        self.mastermind.streak
    }

    /// Mastermind's counts.
    pub fn mastermind_tally(&self) -> &Tally {
        &self.mastermind.tally
    }

    /// Whether no round of Decrypt has been finished yet.
    pub fn is_new_to_decrypt(&self) -> bool {
        self.decrypt.tallies.iter().all(|tally| tally.played() == 0)
    }
}
