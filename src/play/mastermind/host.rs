//! A place where the player breaks a code.

use crate::play::record::Streak;
use crate::play::{HintCost, Stop};
use crate::rules::mastermind::{Board, Code, Hint, Move, Notes, Round, RoundOver, Verdict};

/// The game itself, or a link. It has at most one round, which stays once it is finished.
pub trait CodeHost {
    fn round(&self) -> Option<&Round>;

    /// The board of its round, or else that of the next round.
    fn board_in_play(&self) -> Board {
        self.round().map(Round::board).unwrap_or_default()
    }

    /// The score that its round plays for, if any.
    fn streak(&self) -> Option<Streak>;

    /// Plays a move. This is the one place where a result is counted.
    fn play(&mut self, chosen: Move) -> Result<(), RoundOver>;

    fn take_notes(&mut self, notes: Notes);

    /// Counts its finished round's par and skill, once. They take too long to work out in the move.
    fn rate(&mut self, _: &Verdict) {}

    /// Puts away a dealt round that is untouched or finished. A set puzzle stays.
    fn clear(&mut self) {}

    /// What a round's first hint does.
    fn cost_of_hints(&self) -> HintCost {
        HintCost::for_streak(self.streak().is_some())
    }

    /// What stopping the open round would do.
    fn cost_of_stopping(&self) -> Stop {
        match self.streak() {
            Some(streak) => Stop::for_score(self.is_under_way(), streak),
            None => Stop::for_set_puzzle(self.is_under_way()),
        }
    }

    /// Stops the open round, as [`Self::cost_of_stopping`] says.
    fn stop(&mut self) {
        if self.is_under_way() {
            let _ = self.play(Move::GiveUp);
        } else if self.is_open() {
            self.clear();
        }
    }

    fn is_open(&self) -> bool {
        self.round().is_some_and(|round| round.outcome().is_none())
    }

    fn is_under_way(&self) -> bool {
        self.round().is_some_and(Round::is_under_way)
    }
}

/// Warns once of a guess that a clue has ruled out. The same guess again is played.
#[derive(Default)]
pub struct Warner(Option<Code>);

impl Warner {
    /// The index of the row to warn of, or `None` if the guess is to be played, as the hint always is.
    pub fn check(&mut self, round: &Round, guess: Code, hint: Option<Hint>) -> Option<usize> {
        let is_warned = self.0.take() == Some(guess);
        let is_hinted = hint.is_some_and(|hint| hint.guess == guess);
        let against = round.ruled_out_by(guess).filter(|_| !is_warned && !is_hinted);
        self.0 = against.map(|_| guess);
        against
    }
}
