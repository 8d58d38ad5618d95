//! Lets a challenge host a round of either game.

use crate::play::mastermind::CodeHost;
use crate::play::record::Streak;
use crate::play::word::WordHost;
use crate::play::{HintCost, Stop};
use crate::rules::calendar::Day;
use crate::rules::challenge::AnyRound;
use crate::rules::mastermind::{self, RoundOver};
use crate::rules::word::{self, Event, Refusal};

/// Its tally is worked out from its rounds and never counted up, so nothing can count twice.
pub trait Contest {
    /// The round that is laid out.
    fn current(&self) -> Option<&AnyRound>;

    fn current_mut(&mut self) -> Option<&mut AnyRound>;

    /// What its first hint does.
    fn hint_cost(&self) -> HintCost;
}

impl<C: Contest> WordHost for C {
    fn round(&self) -> Option<&word::Round> {
        if let AnyRound::Word(round) = self.current()? { Some(round) } else { None }
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        None
    }

    fn play(&mut self, chosen: word::Move, _: Day) -> Result<Event, Refusal> {
        let Some(AnyRound::Word(round)) = self.current_mut() else {
            return Err(Refusal::RoundOver);
        };
        round.play(chosen)
    }

    fn cost_of_stopping(&self) -> Stop {
        Stop::for_set_puzzle(WordHost::is_under_way(self))
    }

    fn cost_of_hints(&self, _: Day) -> HintCost {
        self.hint_cost()
    }
}

impl<C: Contest> CodeHost for C {
    fn round(&self) -> Option<&mastermind::Round> {
        if let AnyRound::Code(round) = self.current()? { Some(round) } else { None }
    }

    fn streak(&self) -> Option<Streak> {
        None
    }

    fn play(&mut self, chosen: mastermind::Move) -> Result<(), RoundOver> {
        let Some(AnyRound::Code(round)) = self.current_mut() else { return Err(RoundOver) };
        round.play(chosen)
    }

    fn take_notes(&mut self, notes: mastermind::Notes) {
        if let Some(AnyRound::Code(round)) = self.current_mut() {
            round.take_notes(notes);
        }
    }

    fn cost_of_hints(&self) -> HintCost {
        self.hint_cost()
    }
}
