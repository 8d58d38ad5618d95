//! Hangman with the built-in categories.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::{Record, Streak, Tally};
use super::save::{Part, or_default};
use super::word::{Deck, Hand, WordHost};
use super::{Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::{Category, Event, Move, Refusal, Round, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hangman {
    #[serde(skip)]
    language: Language,
    #[serde(deserialize_with = "or_default")]
    category: Category,
    streak: Streak,
    tally: Tally,
    /// By the categories' keys.
    #[serde(deserialize_with = "or_default")]
    decks: BTreeMap<String, Deck>,
    #[serde(rename = "round")]
    hand: Hand,
}

impl Hangman {
    pub fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// The chosen category, which is also that of the round.
    pub fn category(&self) -> Category {
        self.category
    }

    pub fn choose_category(&mut self, category: Category) {
        self.hand.choose(&mut self.category, category);
    }

    /// Starts a round on one of `words`, the entries of `category`, unless one is open.
    pub fn deal(&mut self, category: Category, words: &[&str], shuffle: Shuffle) {
        if !self.is_open() {
            self.category = category;
            let deck = self.decks.entry(category.key().into()).or_default();
            self.hand.deal(deck, words, (self.language, Rules::HANGMAN), shuffle);
        }
    }

    pub fn record(&self) -> Record {
        let (streak, tally) = (self.streak, self.tally.clone());
        Record { streak, tally, is_under_way: self.is_under_way(), ..Record::default() }
    }
}

impl WordHost for Hangman {
    fn round(&self) -> Option<&Round> {
        self.hand.round()
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        Some(self.streak)
    }

    fn play(&mut self, chosen: Move, _: Day) -> Result<Event, Refusal> {
        self.hand.play(chosen, &mut [&mut self.streak], &mut self.tally)
    }

    fn cost_of_stopping(&self) -> Stop {
        self.hand.cost_of_stopping(self.streak)
    }

    fn clear(&mut self) {
        self.hand.clear();
    }
}

impl Part for Hangman {
    const KEY: &'static str = "hangman";
    type Stored = Self;

    fn language(&self) -> Language {
        self.language
    }

    fn load(&self, stored: Self) -> Option<Self> {
        Some(Self { language: self.language, ..stored })
    }

    fn store(&self, _: &Value) -> Self {
        self.clone()
    }
}
