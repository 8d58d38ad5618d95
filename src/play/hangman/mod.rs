//! Hangman with the built-in categories.

mod part;

use super::record::{Record, Streak, Tally};
use super::word::{Deck, WordTable, new_round, play_for_score};
use super::{Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::{Category, Event, Move, Refusal, Round, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hangman {
    language: Language,
    category: Category,
    streak: Streak,
    tally: Tally,
    decks: [Deck; Category::ALL.len()],
    round: Option<Round>,
}

impl Hangman {
    pub fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// The chosen category, which is also that of the round.
    pub fn category(&self) -> Category {
        self.category
    }

    /// Changes to another category and clears the board. It is locked while a round is under way.
    pub fn choose_category(&mut self, category: Category) {
        if category != self.category && !self.is_under_way() {
            (self.category, self.round) = (category, None);
        }
    }

    /// Starts a round on one of `words`, the entries of `category`, unless one is open.
    pub fn deal(&mut self, category: Category, words: &[&str], shuffle: Shuffle) {
        if !self.is_open() {
            let word = self.decks[category as usize].deal(words, shuffle);
            (self.category, self.round) =
                (category, new_round(word, self.language, Rules::HANGMAN));
        }
    }

    pub fn record(&self) -> Record {
        let (streak, tally) = (self.streak, self.tally.clone());
        Record { streak, tally, is_under_way: self.is_under_way(), ..Record::default() }
    }
}

impl WordTable for Hangman {
    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        Some(self.streak)
    }

    fn play(&mut self, chosen: Move, _: Day) -> Result<Event, Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::RoundOver)?;
        play_for_score(round, chosen, &mut [&mut self.streak], &mut self.tally)
    }

    fn cost_of_stopping(&self) -> Stop {
        Stop::for_score(self.is_under_way(), self.streak)
    }

    fn clear(&mut self) {
        self.round.take_if(|round| !round.is_under_way());
    }
}
