//! Mastermind on any board: codes, clues, rounds in both roles, and the codebreaker.

pub mod strategy;

mod board;
mod bounds;
mod clue;
mod code;
mod codebreaker;
mod maker;
mod notes;
mod position;
mod round;
mod search;
mod verdict;

pub use board::{Board, BoardError, Misfit};
pub use bounds::Bounds;
pub use clue::{Clue, Row, first_against};
pub use code::{Code, Colour};
pub use codebreaker::{Codebreaker, Hint};
pub use maker::{Doubt, ImpossibleClue, MakerRound, Standing, Survey};
pub use notes::{Notes, Places};
pub use position::{Position, Split, fitting};
pub use round::{Move, Round, RoundOver, Rows};
pub use search::perfect_guess;
pub use verdict::{Kind, Review, Verdict, reviews};
