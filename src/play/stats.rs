//! The table of the games that keep a record.

use super::daily::Daily;
use super::decrypt::Decrypt;
use super::hangman::Hangman;
use super::mastermind::{Breaker, Maker};
use super::record::Record;
use super::save::Save;
use crate::rules::calendar::Day;
use crate::rules::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Decrypt,
    Daily,
    Hangman,
    Mastermind,
}

impl Game {
    /// Each word game in each language, those of `first` leading. Mastermind needs none.
    pub fn all(first: Language) -> Vec<(Self, Language)> {
        let of =
            |language| [Self::Decrypt, Self::Daily, Self::Hangman].map(|game| (game, language));
        let others = Language::whole().filter(|language| *language != first).flat_map(of);
        of(first).into_iter().chain([(Self::Mastermind, first)]).chain(others).collect()
    }

    /// Its record in a save; `None` if its part is damaged.
    pub fn record(self, save: &Save, language: Language, today: Day) -> Option<Record> {
        Some(match self {
            Self::Decrypt => save.latest(&Decrypt::of(language))?.record(),
            Self::Daily => save.latest(&Daily::of(language))?.record(today),
            Self::Hangman => save.latest(&Hangman::of(language))?.record(),
            Self::Mastermind => {
                let mut record = save.part::<Breaker>()?.record();
                record.is_under_way |= save.part::<Maker>()?.is_under_way();
                record
            }
        })
    }
}

/// The record of each game that has been played.
pub fn records(save: &Save, first: Language, today: Day) -> Vec<(Game, Language, Record)> {
    let record =
        |(game, language): (Game, _)| Some((game, language, game.record(save, language, today)?));
    let records = Game::all(first).into_iter().filter_map(record);
    records.filter(|(.., record)| record.tally.played() > 0).collect()
}
