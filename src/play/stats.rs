//! The table of the games that keep a record.

use super::daily::Daily;
use super::decrypt::Decrypt;
use super::hangman::Hangman;
use super::logic::Logic;
use super::mastermind::{Breaker, CodeHost, Maker};
use super::record::Record;
use super::save::Save;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::mastermind::{Board, MakerRound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Decrypt,
    Daily,
    Hangman,
    Mastermind(Board),
    Logic,
}

impl Game {
    /// Each word game in each language, those of `first` leading, and Mastermind on each board
    /// that the save has been played on.
    pub fn all(save: &Save, first: Language) -> Vec<(Self, Language)> {
        let of =
            |language| [Self::Decrypt, Self::Daily, Self::Hangman].map(|game| (game, language));
        let others = Language::whole().filter(|language| *language != first).flat_map(of);
        let breaker = save.part::<Breaker>().unwrap_or_default();
        let in_use =
            [Board::CLASSIC, breaker.board_in_play(), makers_board(save).unwrap_or_default()];
        let is_played =
            |board: &Board| in_use.contains(board) || breaker.other_boards().any(|it| it == *board);
        let custom = Board::all().filter(|board| !Board::PRESETS.contains(board));
        let boards = Board::PRESETS.into_iter().chain(custom).filter(is_played);
        let codes = boards.map(|board| (Self::Mastermind(board), first));
        of(first).into_iter().chain(codes).chain([(Self::Logic, first)]).chain(others).collect()
    }

    /// Its record in a save; `None` if its part is damaged.
    pub fn record(self, save: &Save, language: Language, today: Day) -> Option<Record> {
        Some(match self {
            Self::Decrypt => save.latest(&Decrypt::of(language))?.record(),
            Self::Daily => save.latest(&Daily::of(language))?.record(today),
            Self::Hangman => save.latest(&Hangman::of(language))?.record(),
            Self::Logic => save.part::<Logic>()?.record(),
            Self::Mastermind(board) => {
                let mut record = save.part::<Breaker>()?.record(board);
                record.is_under_way |= makers_board(save) == Some(board);
                record
            }
        })
    }
}

/// That of the round in which the computer is breaking a code, if one is under way.
fn makers_board(save: &Save) -> Option<Board> {
    save.part::<Maker>()?.round().filter(|round| round.is_under_way()).map(MakerRound::board)
}

/// The record of each game that has been played.
pub fn records(save: &Save, first: Language, today: Day) -> Vec<(Game, Language, Record)> {
    let record =
        |(game, language): (Game, _)| Some((game, language, game.record(save, language, today)?));
    let records = Game::all(save, first).into_iter().filter_map(record);
    records.filter(|(.., record)| record.tally.played() > 0).collect()
}
