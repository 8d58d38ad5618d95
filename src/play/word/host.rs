//! A place where a word round is played.

use crate::play::record::Streak;
use crate::play::{HintCost, Stop};
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::{self, Event, Move, Odds, Refusal, Round, Rules, Secret};

/// Decrypt, the daily, Hangman or a link. It has at most one round, which stays once it is finished,
/// so that its result outlives a reload.
pub trait WordHost {
    fn round(&self) -> Option<&Round>;

    /// The score that its round plays for, if any.
    fn streak(&self, today: Day) -> Option<Streak>;

    /// Plays a move. This is the one place where a result is counted.
    fn play(&mut self, chosen: Move, today: Day) -> Result<Event, Refusal>;

    /// What stopping the open round would do.
    fn cost_of_stopping(&self) -> Stop;

    /// What a round's first hint does.
    fn cost_of_hints(&self, today: Day) -> HintCost {
        HintCost::for_streak(self.streak(today).is_some())
    }

    /// Puts away a dealt round that is untouched or finished. A set puzzle stays.
    fn clear(&mut self) {}

    /// Plays typed text: a letter, or the whole word.
    fn guess(&mut self, typed: &str, today: Day) -> Result<Event, Refusal> {
        let chosen = self.round().ok_or(Refusal::RoundOver)?.rules().read(typed)?;
        self.play(chosen, today)
    }

    /// Takes a hint, if the word is one of `words`.
    fn hint(&mut self, words: &[&str], today: Day) -> Option<Odds> {
        let hint = word::hint(self.round()?, words)?;
        self.play(Move::Hint, today).ok().map(|_| hint)
    }

    /// Stops the open round, as [`Self::cost_of_stopping`] says.
    fn stop(&mut self, today: Day) {
        match self.cost_of_stopping() {
            _ if !self.is_open() => {}
            Stop::Free => self.clear(),
            Stop::Untouched => {}
            Stop::Loss(_) | Stop::Final | Stop::Skip => _ = self.play(Move::GiveUp, today),
        }
    }

    fn is_open(&self) -> bool {
        self.round().is_some_and(|round| round.outcome().is_none())
    }

    fn is_under_way(&self) -> bool {
        self.round().is_some_and(Round::is_under_way)
    }
}

pub fn new_round(word: Option<&str>, language: Language, rules: Rules) -> Option<Round> {
    Some(Round::new(Secret::new(word?).ok()?.in_language(language), rules))
}
