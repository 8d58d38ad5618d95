//! Chooses the next guess from the clues so far, and from nothing else.

use super::{Code, Row, minimax, possible_codes};

/// The most guesses that the codebreaker needs for any code.
pub const MAX_GUESSES: usize = 5;

/// An optimal strategy, written by `cargo xtask strategy`. Each line has the clues so far (black
/// then white) and the guess to play. Positions with one or two codes left need no line.
const STRATEGY: &str = include_str!("../../data/mastermind-strategy.txt");

/// The best guess after `rows`, or `None` if no code fits them all.
///
/// It is optimal while the rows are its own guesses, and minimax otherwise.
pub fn next_guess(rows: &[Row]) -> Option<Code> {
    from_strategy(rows).or_else(|| minimax::best_guess(rows))
}

fn from_strategy(rows: &[Row]) -> Option<Code> {
    let guess_after =
        |clues: &str| STRATEGY.lines().find_map(|line| line.strip_prefix(clues))?.parse().ok();
    let mut clues = String::new();
    for row in rows {
        guess_after(&clues).filter(|planned: &Code| *planned == row.guess)?;
        clues += &format!("{}{} ", row.clue.black, row.clue.white);
    }
    guess_after(&clues)
}

/// The codebreaker's next guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to play.
    pub guess: Code,
    /// How many codes fit the clues now.
    pub possible: usize,
    /// The most that can be left after playing it.
    pub worst_case: usize,
}

impl Hint {
    /// The hint after `rows`.
    pub fn after(rows: &[Row]) -> Option<Self> {
        let possible = possible_codes(rows);
        let guess = next_guess(rows)?;
        let worst_case = minimax::worst_case(guess, &possible);
        Some(Self { guess, possible: possible.len(), worst_case })
    }
}
