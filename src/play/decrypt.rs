//! The main game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::rating::Rating;
use super::record::{LevelRecord, Record, Streak, Tally};
use super::save::{Part, or_default};
use super::word::{Deck, Hand, WordHost};
use super::{Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::{Event, Level, Move, Refusal, Round, Rules, lexicon};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decrypt {
    #[serde(skip)]
    language: Language,
    #[serde(deserialize_with = "or_default")]
    level: Level,
    /// It runs across the levels.
    streak: Streak,
    #[serde(rename = "form")]
    rating: Rating,
    levels: Levels,
    #[serde(rename = "round")]
    hand: Hand,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Levels {
    easy: AtLevel,
    medium: AtLevel,
    hard: AtLevel,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct AtLevel {
    tally: Tally,
    streak: Streak,
    deck: Deck,
}

impl Levels {
    fn all(&self) -> [&AtLevel; Level::ALL.len()] {
        [&self.easy, &self.medium, &self.hard]
    }

    fn at(&mut self, level: Level) -> &mut AtLevel {
        match level {
            Level::Easy => &mut self.easy,
            Level::Medium => &mut self.medium,
            Level::Hard => &mut self.hard,
        }
    }
}

impl Decrypt {
    pub fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn choose_level(&mut self, level: Level) {
        self.hand.choose(&mut self.level, level);
    }

    pub fn deal(&mut self, shuffle: Shuffle) {
        let (words, rules) =
            (lexicon::words(self.language, self.level), Rules::decrypt(self.level));
        self.hand.deal(
            &mut self.levels.at(self.level).deck,
            &words,
            (self.language, rules),
            shuffle,
        );
    }

    /// Whether no round has been finished yet.
    pub fn is_new(&self) -> bool {
        self.levels.all().iter().all(|level| level.tally.played() == 0)
    }

    pub fn record(&self) -> Record {
        let levels = self.levels.all();
        let record = |it: &AtLevel| LevelRecord { tally: it.tally.clone(), streak: it.streak };
        Record {
            streak: self.streak,
            tally: levels.iter().fold(Tally::default(), |all, level| all.add(&level.tally)),
            by_level: Level::ALL.into_iter().zip(levels.map(record)).collect(),
            rating: self.rating.clone(),
            is_under_way: self.is_under_way(),
        }
    }
}

impl WordHost for Decrypt {
    fn round(&self) -> Option<&Round> {
        self.hand.round()
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        Some(self.streak)
    }

    fn play(&mut self, chosen: Move, _: Day) -> Result<Event, Refusal> {
        let AtLevel { tally, streak, .. } = self.levels.at(self.level);
        let event = self.hand.play(chosen, &mut [&mut self.streak, streak], tally)?;
        self.hand.round().into_iter().for_each(|round| self.rating.record(round));
        Ok(event)
    }

    fn cost_of_stopping(&self) -> Stop {
        self.hand.cost_of_stopping(self.streak)
    }

    fn clear(&mut self) {
        self.hand.clear();
    }
}

impl Part for Decrypt {
    const KEY: &'static str = "decrypt";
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
