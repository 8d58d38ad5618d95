//! Chooses the next guess from the clues so far, and from nothing else.

use super::search::{Cost, best_guess, perfect_guess};
use super::{Board, Code, Position, Row, Split, strategy};

/// It follows a preset's table while the rows are its own guesses. Otherwise it plays the guess that
/// leaves the fewest codes on average.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Codebreaker {
    board: Board,
    table: &'static str,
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
    /// Whether it may be the code, or is played only for its clue.
    pub may_win: bool,
    /// Whether no row follows it.
    pub is_last: bool,
}

/// What a guess should keep low. Near the end of the board, a win counts for more than a clue.
pub(super) fn aim_with(rows_left: u8) -> Cost {
    match rows_left {
        0 | 1 => |split| (!split.may_win()).into(),
        2 => Split::missed,
        _ => Split::total_left,
    }
}

impl Codebreaker {
    /// A board's own, unless its table must first be fetched from [`strategy::file`].
    pub fn at_hand(board: Board) -> Option<Self> {
        strategy::at_hand(board).map(|table| Self::following(board, table))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(board: Board) -> Self {
        Self::at_hand(board).expect("a native build carries every table")
    }

    pub fn following(board: Board, table: &'static str) -> Self {
        Self { board, table }
    }

    /// The most guesses that it needs on a preset.
    pub fn most_guesses(board: Board) -> Option<usize> {
        Board::PRESETS.iter().position(|&preset| preset == board).map(|index| [5, 7, 7][index])
    }

    /// Its guess, or `None` if no code fits the rows.
    pub fn guess(self, position: &Position) -> Option<Code> {
        perfect_guess(&position.possible)
            .or_else(|| strategy::planned(self.table, self.board, &position.rows))
            .or_else(|| best_guess(position, Split::total_left))
    }

    /// Its guess with only so many rows left: see [`aim_with`].
    pub fn hint(self, position: &Position, rows_left: u8) -> Option<Hint> {
        let guess = match rows_left {
            0 | 1 => position.possible.first().copied(),
            2 => best_guess(position, aim_with(rows_left)),
            _ => self.guess(position),
        }?;
        let split = Split::of(guess, &position.possible);
        Some(Hint {
            guess,
            possible: position.possible.len(),
            worst_case: split.worst() as usize,
            may_win: split.may_win(),
            is_last: rows_left <= 1,
        })
    }

    /// Plays every code. It returns how many it breaks with one guess, with two, and so on.
    pub fn play_every_code(self) -> Vec<usize> {
        let (mut broken, mut positions) = (Vec::new(), vec![Position::new(self.board, &[])]);
        while !positions.is_empty() {
            let next = |position: &Position| self.guess(position).map(|it| position.after(it));
            let (won, open): (Vec<_>, _) =
                positions.iter().filter_map(next).flatten().partition(Position::is_won);
            broken.push(won.len());
            positions = open;
        }
        broken
    }

    /// Its whole round on a code. Each row is worked out only when it is asked for.
    pub fn rows_against(self, secret: Code) -> impl Iterator<Item = Row> {
        let mut position = Position::new(self.board, &[]);
        std::iter::from_fn(move || {
            if position.is_won() {
                return None;
            }
            let row = Row::scored(self.guess(&position)?, secret);
            position.add(row);
            Some(row)
        })
    }
}
