//! The records that the statistics show.

use super::daily::Daily;
use super::decrypt::Decrypt;
use super::game::Game;
use super::hangman::Hangman;
use super::logic::Logic;
use super::mastermind::{Breaker, CodeHost, Maker};
use super::record::Record;
use super::save::Save;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::mastermind::{Board, MakerRound};

/// What one record is kept for: a word game in a language, or Mastermind on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    pub game: Game,
    pub language: Language,
    pub board: Board,
}

impl Scoreboard {
    /// Every game's, with those of other languages than `first` last.
    pub fn all(save: &Save, first: Language) -> Vec<Self> {
        let of = |game: &Game| {
            let usual = Self { game: *game, language: first, board: Board::CLASSIC };
            match game {
                Game::Decrypt | Game::Daily | Game::Hangman => {
                    Vec::from_iter(Language::whole().map(|language| Self { language, ..usual }))
                }
                Game::Mastermind => {
                    Vec::from_iter(boards_played(save).map(|board| Self { board, ..usual }))
                }
                Game::Logic => vec![usual],
            }
        };
        let mut all = Vec::from_iter(Game::ALL.iter().flat_map(of));
        all.sort_by_key(|it| (it.language != first, it.language.index()));
        all
    }

    /// Its record in a save; `None` if its part is damaged.
    pub fn record(self, save: &Save, today: Day) -> Option<Record> {
        let Self { game, language, board } = self;
        Some(match game {
            Game::Decrypt => save.latest(&Decrypt::of(language))?.record(),
            Game::Daily => save.latest(&Daily::of(language))?.record(today),
            Game::Hangman => save.latest(&Hangman::of(language))?.record(),
            Game::Logic => save.part::<Logic>()?.record(),
            Game::Mastermind => {
                let mut record = save.part::<Breaker>()?.record(board);
                record.is_under_way |= makers_board(save) == Some(board);
                record
            }
        })
    }
}

/// Classic, and each other board that the save has been played on.
fn boards_played(save: &Save) -> impl Iterator<Item = Board> {
    let breaker = save.part::<Breaker>().unwrap_or_default();
    let in_use = [Board::CLASSIC, breaker.board_in_play(), makers_board(save).unwrap_or_default()];
    let is_played = move |board: &Board| {
        in_use.contains(board) || breaker.other_boards().any(|it| it == *board)
    };
    let custom = Board::all().filter(|board| !Board::PRESETS.contains(board));
    Board::PRESETS.into_iter().chain(custom).filter(is_played)
}

/// The board on which the computer is breaking a code, if that round is under way.
fn makers_board(save: &Save) -> Option<Board> {
    save.part::<Maker>()?.round().filter(|round| round.is_under_way()).map(MakerRound::board)
}

/// The record of each game that has been played.
pub fn records(save: &Save, first: Language, today: Day) -> Vec<(Scoreboard, Record)> {
    let record = |scoreboard: Scoreboard| Some((scoreboard, scoreboard.record(save, today)?));
    let records = Scoreboard::all(save, first).into_iter().filter_map(record);
    records.filter(|(_, record)| record.tally.played() > 0).collect()
}
