//! A round that is dealt from a deck and played for a score, as in Decrypt and Hangman.

use serde::{Deserialize, Serialize};

use super::{Deck, new_round};
use crate::play::record::{Streak, Tally};
use crate::play::save::or_default;
use crate::play::{Shuffle, Stop};
use crate::rules::language::Language;
use crate::rules::word::{Event, Move, Refusal, Round, Rules};

/// A finished round stays until the next is dealt, so that its result outlives a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand(#[serde(deserialize_with = "or_default")] Option<Round>);

impl Hand {
    pub fn round(&self) -> Option<&Round> {
        self.0.as_ref()
    }

    /// Changes the level or the category, and clears the board. That is locked during a round.
    pub fn choose<T: PartialEq>(&mut self, chosen: &mut T, new: T) {
        if *chosen != new && !self.is_under_way() {
            (*chosen, self.0) = (new, None);
        }
    }

    /// Starts a round, unless one is open.
    pub fn deal(
        &mut self,
        deck: &mut Deck,
        words: &[&str],
        (language, rules): (Language, Rules),
        shuffle: Shuffle,
    ) {
        if self.round().is_none_or(|round| round.outcome().is_some()) {
            self.0 = new_round(deck.deal(words, shuffle), language, rules);
        }
    }

    /// Plays a move, and counts the result if it ends the round.
    pub fn play(
        &mut self,
        chosen: Move,
        streaks: &mut [&mut Streak],
        tally: &mut Tally,
    ) -> Result<Event, Refusal> {
        let round = self.0.as_mut().ok_or(Refusal::RoundOver)?;
        let event = round.play(chosen)?;
        if let Some(outcome) = round.outcome() {
            streaks.iter_mut().for_each(|streak| streak.record(outcome, round.was_hinted()));
            tally.record(outcome, round.misses().len());
        }
        Ok(event)
    }

    pub fn cost_of_stopping(&self, streak: Streak) -> Stop {
        Stop::for_score(self.is_under_way(), streak)
    }

    /// Puts away a round that is untouched or finished.
    pub fn clear(&mut self) {
        self.0.take_if(|round| !round.is_under_way());
    }

    fn is_under_way(&self) -> bool {
        self.round().is_some_and(Round::is_under_way)
    }
}
