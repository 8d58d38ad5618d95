//! The player breaks the computer's codes. Each board has a score of its own.

use super::host::CodeHost;
use crate::play::Shuffle;
use crate::play::record::{Record, Streak};
use crate::rules::mastermind::{Board, Move, Notes, Round, RoundOver, Rows, Verdict};
use crate::rules::random::Generator;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breaker {
    pub(super) board: Board,
    pub(super) length: Rows,
    pub(super) classic: Record,
    /// Those that have been played.
    pub(super) others: Vec<(Board, Record)>,
    pub(super) round: Option<Round>,
    /// The round is finished, and its verdict is yet to be counted.
    pub(super) awaits_verdict: bool,
}

impl Breaker {
    /// The board that the player has chosen, for either role.
    pub fn board(&self) -> Board {
        self.board
    }

    pub fn length(&self) -> Rows {
        self.length
    }

    /// Changes the next round's board and clears the last. A round under way goes on as it is.
    pub fn choose(&mut self, board: Board, length: Rows) {
        if (board, length) != (self.board, self.length) {
            (self.board, self.length) = (board, length);
            self.clear();
        }
    }

    /// Starts a round, unless one is open.
    pub fn deal(&mut self, shuffle: Shuffle) {
        if !self.is_open() {
            let code = self.board.any_code(&mut Generator::new(shuffle.number()));
            self.round = Some(Round::new(self.board, self.length, code));
        }
    }

    /// The boards that have a record, besides Classic.
    pub fn other_boards(&self) -> impl Iterator<Item = Board> {
        self.others.iter().map(|&(board, _)| board)
    }

    pub fn record(&self, board: Board) -> Record {
        let other = self.others.iter().find(|(own, _)| *own == board).map(|(_, record)| record);
        let record = if board == Board::CLASSIC { Some(&self.classic) } else { other };
        let is_under_way = self.is_under_way() && self.board_in_play() == board;
        Record { is_under_way, ..record.cloned().unwrap_or_default() }
    }

    fn record_mut(&mut self, board: Board) -> &mut Record {
        if board == Board::CLASSIC {
            return &mut self.classic;
        }
        let index = self.other_boards().position(|own| own == board);
        let index = index.unwrap_or_else(|| {
            self.others.push((board, Record::default()));
            self.others.len() - 1
        });
        &mut self.others[index].1
    }
}

impl CodeHost for Breaker {
    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn board_in_play(&self) -> Board {
        self.round.as_ref().map_or(self.board, Round::board)
    }

    fn streak(&self) -> Option<Streak> {
        Some(self.record(self.board_in_play()).streak)
    }

    fn play(&mut self, chosen: Move) -> Result<(), RoundOver> {
        let round = self.round.as_mut().ok_or(RoundOver)?;
        round.play(chosen)?;
        let (board, was_hinted, rows) = (round.board(), round.was_hinted(), round.rows().len());
        if let Some(outcome) = round.outcome() {
            let record = self.record_mut(board);
            record.streak.record(outcome, was_hinted);
            record.tally.record(outcome, rows);
        }
        self.awaits_verdict = !self.is_open();
        Ok(())
    }

    fn take_notes(&mut self, notes: Notes) {
        self.round.iter_mut().for_each(|round| round.take_notes(notes));
    }

    fn rate(&mut self, verdict: &Verdict) {
        if self.awaits_verdict && self.round() == Some(&verdict.round) {
            self.awaits_verdict = false;
            self.record_mut(verdict.round.board())
                .rating
                .add(verdict.is_under_par(), verdict.skill());
        }
    }

    fn clear(&mut self) {
        self.round.take_if(|round| !round.is_under_way());
    }
}
