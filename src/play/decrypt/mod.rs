//! The main game.

mod part;

use super::form::Form;
use super::record::{LevelRecord, Record, Streak, Tally};
use super::word::{Deck, WordTable, new_round, play_for_score};
use super::{Shuffle, Stop};
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::{Event, Level, Move, Refusal, Round, Rules, lexicon};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decrypt {
    language: Language,
    level: Level,
    /// It runs across the levels.
    streak: Streak,
    form: Form,
    levels: [LevelRecord; Level::ALL.len()],
    decks: [Deck; Level::ALL.len()],
    round: Option<Round>,
}

impl Decrypt {
    pub fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Changes to another level and clears the board. It is locked while a round is under way.
    pub fn choose_level(&mut self, level: Level) {
        if level != self.level && !self.is_under_way() {
            (self.level, self.round) = (level, None);
        }
    }

    /// Starts a round, unless one is open.
    pub fn deal(&mut self, shuffle: Shuffle) {
        if !self.is_open() {
            let words = lexicon::words(self.language, self.level);
            let word = self.decks[self.level as usize].deal(&words, shuffle);
            self.round = new_round(word, self.language, Rules::decrypt(self.level));
        }
    }

    /// Whether no round has been finished yet.
    pub fn is_new(&self) -> bool {
        self.levels.iter().all(|level| level.tally.played() == 0)
    }

    pub fn record(&self) -> Record {
        Record {
            streak: self.streak,
            tally: self.levels.iter().fold(Tally::default(), |all, level| all.add(&level.tally)),
            by_level: Level::ALL.into_iter().zip(self.levels.clone()).collect(),
            form: self.form.clone(),
            is_under_way: self.is_under_way(),
        }
    }
}

impl WordTable for Decrypt {
    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn streak(&self, _: Day) -> Option<Streak> {
        Some(self.streak)
    }

    fn play(&mut self, chosen: Move, _: Day) -> Result<Event, Refusal> {
        let round = self.round.as_mut().ok_or(Refusal::RoundOver)?;
        let LevelRecord { tally, streak } = &mut self.levels[self.level as usize];
        let event = play_for_score(round, chosen, &mut [&mut self.streak, streak], tally)?;
        self.form.record(round);
        Ok(event)
    }

    fn cost_of_stopping(&self) -> Stop {
        Stop::for_score(self.is_under_way(), self.streak)
    }

    fn clear(&mut self) {
        self.round.take_if(|round| !round.is_under_way());
    }
}
