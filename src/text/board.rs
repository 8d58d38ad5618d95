//! Mastermind's boards.

use super::say;
use crate::rules::mastermind::{Board, BoardError};

/// A preset's name, or else the description.
pub fn name(board: Board) -> String {
    match board {
        Board::CLASSIC => say!(board.classic),
        Board::SUPER => say!(board.super_board),
        Board::BULLS_AND_COWS => say!(board.bulls_and_cows),
        _ => description(board),
    }
}

pub fn description(board: Board) -> String {
    let (pegs, colours) = (board.pegs(), board.colours());
    match board.has_repeats() {
        true => say!(board.with_repeats, pegs, colours),
        false => say!(board.without_repeats, pegs, colours),
    }
}

/// The game's name, with any board's but Classic's.
pub fn title(board: Board) -> String {
    match board {
        Board::CLASSIC => say!(mastermind.name),
        _ => say!(board.title, game = say!(mastermind.name), board = name(board)),
    }
}

pub fn error(error: BoardError) -> String {
    match error {
        BoardError::Pegs => {
            say!(board.bad_pegs, least = *Board::PEGS.start(), most = *Board::PEGS.end())
        }
        BoardError::Colours => {
            say!(board.bad_colours, least = *Board::COLOURS.start(), most = *Board::COLOURS.end())
        }
        BoardError::TooFewColours(pegs) => say!(board.too_few_colours, pegs),
    }
}
