//! Dealing, playing and counting the word games.

use super::{DailyResult, Progress, Shuffle, Stop, Streak};
use crate::rules::Outcome;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::link::PuzzleId;
use crate::rules::word::{Category, Event, Level, Move, Refusal, Round, Rules, Secret};

/// A place where a word round is played. Each has at most one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordTable {
    /// The main game.
    Decrypt,
    /// The daily word.
    Daily,
    /// Hangman with a built-in category.
    Hangman,
    /// A word or list from a link, which counts for nothing else.
    Linked(PuzzleId),
}

impl Progress {
    /// The round at a table, open or finished.
    pub fn word_round(&self, table: WordTable) -> Option<&Round> {
        match table {
            WordTable::Decrypt => self.decrypt.round.as_ref(),
            WordTable::Daily => self.daily.round.as_ref().map(|(_, round)| round),
            WordTable::Hangman => self.hangman.round.as_ref(),
            WordTable::Linked(id) => self.visit(id)?.word.as_ref(),
        }
    }

    /// The score that a table's round plays for, if any.
    pub fn word_streak(&self, table: WordTable, today: Day) -> Option<Streak> {
        match table {
            WordTable::Decrypt => Some(self.decrypt.streak),
            WordTable::Daily => Some(self.daily_streak(today)),
            WordTable::Hangman => Some(self.hangman.streak),
            WordTable::Linked(_) => None,
        }
    }

    /// Changes to another level and clears the board. It is locked while a round is under way.
    pub fn choose_level(&mut self, level: Level) {
        if level != self.decrypt.level && !self.is_under_way(WordTable::Decrypt) {
            (self.decrypt.level, self.decrypt.round) = (level, None);
        }
    }

    /// Changes to another category and clears the board. It is locked while a round is under way.
    pub fn choose_category(&mut self, category: Category) {
        if category != self.hangman.category && !self.is_under_way(WordTable::Hangman) {
            (self.hangman.category, self.hangman.round) = (category, None);
        }
    }

    /// Starts a round of Decrypt, unless one is open.
    pub fn deal_decrypt(&mut self, shuffle: Shuffle) {
        if !self.is_open(WordTable::Decrypt) {
            let level = self.decrypt.level;
            let word = self.decrypt.decks[level as usize].deal(&level.words(), shuffle);
            self.decrypt.round = new_round(word, Rules::decrypt(level));
        }
    }

    /// Starts a round of Hangman on one of `words`, the entries of `category`, unless one is open.
    pub fn deal_hangman(&mut self, category: Category, words: &[&str], shuffle: Shuffle) {
        if !self.is_open(WordTable::Hangman) {
            let word = self.hangman.decks[category.index()].deal(words, shuffle);
            (self.hangman.category, self.hangman.round) =
                (category, new_round(word, Rules::HANGMAN));
        }
    }

    /// The date that the daily's round belongs to: the one that it began on.
    pub fn daily_day(&self) -> Option<Day> {
        self.daily.round.as_ref().map(|(day, _)| *day)
    }

    /// The daily's streak. Yesterday's round, still under way after midnight, holds it open.
    pub fn daily_streak(&self, today: Day) -> Streak {
        let yesterday = today.plus(-1);
        let is_held_open = self.unfinished_daily(today) == Some(yesterday);
        self.daily.results.streak(if is_held_open { yesterday } else { today })
    }

    /// The date of a daily under way that stands in front of today's.
    pub fn unfinished_daily(&self, today: Day) -> Option<Day> {
        let is_in_front =
            self.is_under_way(WordTable::Daily) && self.daily.results.on(today).is_none();
        self.daily_day().filter(|&day| day != today && is_in_front)
    }

    /// The streak that [`Self::skip_to_daily`] would end. The player is asked first if it is not 0.
    pub fn streak_lost_by_skipping(&self, today: Day) -> u32 {
        self.daily_streak(today).current.saturating_sub(self.daily.results.streak(today).current)
    }

    /// Lays out today's daily. Another date's that is under way is dropped, with no result.
    pub fn skip_to_daily(&mut self, today: Day) {
        if self.unfinished_daily(today).is_some() {
            self.daily.round = None;
        }
        self.open_daily(today);
    }

    /// Lays out today's daily, unless an earlier one is under way.
    /// If today's was played and its round is no longer kept, the table is left empty.
    pub fn open_daily(&mut self, today: Day) {
        if self.daily_day() != Some(today) && !self.is_under_way(WordTable::Daily) {
            let word = self.daily.results.on(today).is_none().then(|| daily::word(today));
            let round = new_round(word, Rules::decrypt(daily::LEVEL));
            self.daily.round = round.map(|round| (today, round));
        }
    }

    /// Plays a move. This is the one place where a word round's result is counted.
    pub fn play_word(&mut self, table: WordTable, chosen: Move) -> Result<Event, Refusal> {
        let mut round = self.word_round(table).cloned().ok_or(Refusal::RoundOver)?;
        let event = round.play(chosen)?;
        if let Some(outcome) = round.outcome() {
            self.count(table, outcome, round.misses().len(), round.was_hinted());
        }
        match table {
            WordTable::Decrypt => self.decrypt.round = Some(round),
            WordTable::Daily => self.daily.round = self.daily_day().zip(Some(round)),
            WordTable::Hangman => self.hangman.round = Some(round),
            WordTable::Linked(id) => {
                self.change_visit(id, &mut |visit| visit.word = Some(round.clone()));
            }
        }
        Ok(event)
    }

    /// Puts away a dealt round that is untouched or finished.
    pub fn clear_word(&mut self, table: WordTable) {
        match table {
            _ if self.is_under_way(table) => {}
            WordTable::Decrypt => self.decrypt.round = None,
            WordTable::Hangman => self.hangman.round = None,
            WordTable::Daily | WordTable::Linked(_) => {}
        }
    }

    /// What stopping the open round would do.
    pub fn word_stop(&self, table: WordTable) -> Stop {
        let is_hangman = self.word_round(table).is_some_and(|round| round.rules().has_word_guess());
        match (table, self.is_under_way(table)) {
            (WordTable::Linked(_), _) if is_hangman => Stop::Skip,
            (WordTable::Daily | WordTable::Linked(_), false) => Stop::Untouched,
            (WordTable::Daily | WordTable::Linked(_), true) => Stop::Final,
            (_, false) => Stop::Free,
            (WordTable::Decrypt, true) => Stop::Loss(self.decrypt.streak.current),
            (WordTable::Hangman, true) => Stop::Loss(self.hangman.streak.current),
        }
    }

    /// Stops the open round, as [`Self::word_stop`] says.
    pub fn stop_word(&mut self, table: WordTable) {
        match self.word_stop(table) {
            _ if !self.is_open(table) => {}
            Stop::Free => self.clear_word(table),
            Stop::Untouched => {}
            Stop::Loss(_) | Stop::Final | Stop::Skip => drop(self.play_word(table, Move::GiveUp)),
        }
    }

    fn is_open(&self, table: WordTable) -> bool {
        self.word_round(table).is_some_and(|round| round.outcome().is_none())
    }

    fn is_under_way(&self, table: WordTable) -> bool {
        self.word_round(table).is_some_and(Round::is_under_way)
    }

    fn count(&mut self, table: WordTable, outcome: Outcome, misses: usize, hinted: bool) {
        match table {
            WordTable::Decrypt => {
                self.decrypt.streak.record(outcome, hinted);
                self.decrypt.tallies[self.decrypt.level as usize].record(outcome, misses);
            }
            WordTable::Hangman => {
                self.hangman.streak.record(outcome, hinted);
                self.hangman.tally.record(outcome, misses);
            }
            WordTable::Daily => {
                let result = match outcome {
                    Outcome::Won => DailyResult::Won { misses: misses as u8, hinted },
                    Outcome::Lost => DailyResult::Lost,
                };
                if let Some(day) = self.daily_day() {
                    self.daily.results.record(day, result);
                }
            }
            WordTable::Linked(id) => {
                self.change_visit(id, &mut |visit| visit.run.results.push(outcome));
            }
        }
    }
}

fn new_round(word: Option<&str>, rules: Rules) -> Option<Round> {
    Some(Round::new(Secret::new(word?).ok()?, rules))
}
