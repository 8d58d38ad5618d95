//! A round in which the player makes the code and the computer breaks it.
//!
//! The round never holds the code: the codebreaker has only the clues.

use super::{Clue, Code, Row, next_guess, possible_codes};

/// Where the codebreaker stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It waits for the clue to this guess.
    Asking(Code),
    /// It has the code.
    Solved(Code),
    /// No code fits all the clues, so one of them is wrong.
    Conflict,
}

/// No code gives that clue to that guess, or no guess is waiting for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpossibleClue;

/// The computer's guesses and the clues that they were given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MakerRound {
    rows: Vec<Row>,
}

impl MakerRound {
    /// The whole round, with every guess scored against `code`.
    pub fn watch(code: Code) -> Self {
        let mut round = Self::default();
        while let Standing::Asking(guess) = round.standing() {
            round.rows.push(Row { guess, clue: Clue::of(guess, code) });
        }
        round
    }

    /// Answers the guess that is waiting.
    pub fn score(&mut self, clue: Clue) -> Result<(), ImpossibleClue> {
        let Standing::Asking(guess) = self.standing() else { return Err(ImpossibleClue) };
        self.add(Row { guess, clue })
    }

    /// Adds a row with its own guess, so that a saved round outlives a change of strategy.
    pub(crate) fn add(&mut self, row: Row) -> Result<(), ImpossibleClue> {
        let is_over = self.rows.last().is_some_and(|last| last.clue == Clue::SOLVED);
        if is_over || possible_codes(&[row]).is_empty() {
            return Err(ImpossibleClue);
        }
        self.rows.push(row);
        Ok(())
    }

    /// Whether a clue has been given and the code is not yet broken.
    pub fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && !matches!(self.standing(), Standing::Solved(_))
    }

    /// Takes back the last clue.
    pub fn undo(&mut self) {
        self.rows.pop();
    }

    /// Where the codebreaker stands.
    pub fn standing(&self) -> Standing {
        match (next_guess(&self.rows), self.rows.last()) {
            (None, _) => Standing::Conflict,
            (_, Some(last)) if last.clue == Clue::SOLVED => Standing::Solved(last.guess),
            (Some(guess), _) => Standing::Asking(guess),
        }
    }

    /// The guesses that have their clues.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many codes were possible when the guess at `index` was chosen.
    pub fn possible_before(&self, index: usize) -> usize {
        possible_codes(&self.rows[..index]).len()
    }

    /// Given the real code, the index of each mis-scored row and the clue that it should have had.
    pub fn mistakes(&self, code: Code) -> Vec<(usize, Clue)> {
        let wrong = self.rows.iter().enumerate().filter(|(_, row)| !row.allows(code));
        wrong.map(|(index, row)| (index, Clue::of(row.guess, code))).collect()
    }
}
