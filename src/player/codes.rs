//! Dealing, playing and counting Mastermind.

use super::{Progress, Shuffle, Streak};
use crate::link::PuzzleId;
use crate::mastermind::{Code, MakerRound, Move, Round, RoundOver, Rows};
use crate::random::Generator;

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

    /// Changes the board and clears it. It is locked while a round is under way.
    pub fn choose_board(&mut self, board: Rows) {
        if !self.mastermind.round.as_ref().is_some_and(Round::is_under_way) {
            (self.mastermind.board, self.mastermind.round) = (board, None);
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

    /// Stops a round: free before the first guess, and a loss after it.
    pub fn stop_code(&mut self, table: CodeTable) {
        let unplayed = self.code_round(table).is_some_and(|round| round.rows().is_empty());
        if table == CodeTable::Mastermind && unplayed {
            self.mastermind.round = None;
        } else {
            // A round that is already over has nothing to give up.
            let _ = self.play_code(table, Move::GiveUp);
        }
    }

    /// The score that stopping now would end. The player is asked first when it is not zero.
    pub fn code_stake(&self, table: CodeTable) -> u32 {
        let under_way = self.code_round(table).is_some_and(Round::is_under_way);
        self.code_streak(table).filter(|_| under_way).map_or(0, |streak| streak.current)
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
