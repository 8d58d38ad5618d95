//! The table of the games that keep a record.

use super::daily::Daily;
use super::decrypt::Decrypt;
use super::hangman::Hangman;
use super::mastermind::{Breaker, Maker};
use super::record::Record;
use super::save::Save;
use crate::rules::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Decrypt,
    Daily,
    Hangman,
    Mastermind,
}

impl Game {
    pub const ALL: [Self; 4] = [Self::Decrypt, Self::Daily, Self::Hangman, Self::Mastermind];

    /// Its record in a save; `None` if its part is damaged.
    pub fn record(self, save: &Save, today: Day) -> Option<Record> {
        Some(match self {
            Self::Decrypt => save.part::<Decrypt>()?.record(),
            Self::Daily => save.part::<Daily>()?.record(today),
            Self::Hangman => save.part::<Hangman>()?.record(),
            Self::Mastermind => {
                let mut record = save.part::<Breaker>()?.record();
                record.is_under_way |= save.part::<Maker>()?.is_under_way();
                record
            }
        })
    }
}

/// The record of each game that has been played.
pub fn records(save: &Save, today: Day) -> Vec<(Game, Record)> {
    let records = Game::ALL.into_iter().filter_map(|game| Some((game, game.record(save, today)?)));
    records.filter(|(_, record)| record.tally.played() > 0).collect()
}
