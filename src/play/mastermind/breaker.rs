//! Dealing, playing and counting Mastermind.

use super::{Progress, Shuffle, Stop, Streak};
use crate::rules::link::PuzzleId;
use crate::rules::mastermind::{BoardSize, Code, MakerRound, Move, Round, RoundOver};
use crate::rules::random::Generator;

/// A place where the player breaks a code. Each has at most one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeTable {
    /// The game itself.
    Mastermind,
    /// A code from a link, which counts for nothing else.
    Linked(PuzzleId),
}

impl Progress {
    /// The round at a table, open or finished.
    pub fn code_round(&self, table: CodeTable) -> Option<&Round> {
        match table {
            CodeTable::Mastermind => self.mastermind.round.as_ref(),
            CodeTable::Linked(id) => self.visit(id)?.code.as_ref(),
        }
    }

    /// The score that a table's round plays for, if any.
    pub fn code_streak(&self, table: CodeTable) -> Option<Streak> {
        (table == CodeTable::Mastermind).then_some(self.mastermind.streak)
    }

    /// Changes to another board and clears it. It is locked while a round is under way.
    pub fn choose_board(&mut self, board: BoardSize) {
        if board != self.mastermind.board && !self.is_breaking(CodeTable::Mastermind) {
            (self.mastermind.board, self.mastermind.round) = (board, None);
        }
    }

    /// Puts away a dealt round that is untouched or finished.
    pub fn clear_code(&mut self) {
        if !self.is_breaking(CodeTable::Mastermind) {
            self.mastermind.round = None;
        }
    }

    /// Starts a round, unless one is open.
    pub fn deal_code(&mut self, shuffle: Shuffle) {
        if self.mastermind.round.as_ref().is_none_or(|round| round.outcome().is_some()) {
            let code = Code::numbered(Generator::new(shuffle.number()).below(Code::COUNT));
            self.mastermind.round = Some(Round::new(code, self.mastermind.board));
        }
    }

    /// Plays a move. This is the one place where a Mastermind result is counted.
    pub fn play_code(&mut self, table: CodeTable, chosen: Move) -> Result<(), RoundOver> {
        if let CodeTable::Linked(id) = table {
            let mut played = Err(RoundOver);
            self.change_visit(id, &mut |visit| {
                played = visit.code.as_mut().map_or(Err(RoundOver), |round| round.play(chosen));
            });
            return played;
        }
        let game = &mut self.mastermind;
        let round = game.round.as_mut().ok_or(RoundOver)?;
        round.play(chosen)?;
        if let Some(outcome) = round.outcome() {
            game.streak.record(outcome, round.was_hinted());
            game.tally.record(outcome, round.rows().len());
        }
        Ok(())
    }

    /// What stopping the open round would do.
    pub fn code_stop(&self, table: CodeTable) -> Stop {
        match (table, self.is_breaking(table)) {
            (CodeTable::Mastermind, false) => Stop::Free,
            (CodeTable::Mastermind, true) => Stop::Loss(self.mastermind.streak.current),
            (CodeTable::Linked(_), false) => Stop::Untouched,
            (CodeTable::Linked(_), true) => Stop::Final,
        }
    }

    /// Stops the open round, as [`Self::code_stop`] says.
    pub fn stop_code(&mut self, table: CodeTable) {
        match self.code_stop(table) {
            _ if self.code_round(table).is_none_or(|round| round.outcome().is_some()) => {}
            Stop::Free => self.clear_code(),
            Stop::Untouched => {}
            Stop::Loss(_) | Stop::Final | Stop::Skip => _ = self.play_code(table, Move::GiveUp),
        }
    }

    fn is_breaking(&self, table: CodeTable) -> bool {
        self.code_round(table).is_some_and(Round::is_under_way)
    }

    /// The round in which the computer breaks the player's code.
    pub fn maker_round(&self) -> Option<&MakerRound> {
        self.mastermind.maker.as_ref()
    }

    /// The same, to start, score or clear. It counts for no score.
    pub fn maker_round_mut(&mut self) -> &mut Option<MakerRound> {
        &mut self.mastermind.maker
    }
}
