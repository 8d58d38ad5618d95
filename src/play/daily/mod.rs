//! The daily word.

mod part;
mod results;

pub use self::results::{Dailies, DailyResult};
use super::Stop;
use super::form::Form;
use super::record::{Record, Streak};
use super::word::{WordTable, new_round};
use crate::rules::calendar::Day;
use crate::rules::word::{Event, Move, Refusal, Round, Rules};
use crate::rules::{Outcome, daily};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    results: Dailies,
    form: Form,
    round: Option<(Day, Round)>,
}

impl Daily {
    pub fn results(&self) -> &Dailies {
        &self.results
    }

    /// The date of the round that is laid out.
    pub fn day(&self) -> Option<Day> {
        self.round.as_ref().map(|(day, _)| *day)
    }

    /// Lays out today's word, unless another date's is under way.
    /// If today's was played and its round is no longer kept, the table is left empty.
    pub fn open(&mut self, today: Day) {
        if self.day() != Some(today) && !self.is_under_way() {
            let word = self.results.on(today).is_none().then(|| daily::word(today));
            self.round = Some(today).zip(new_round(word, Rules::decrypt(daily::LEVEL)));
        }
    }

    /// Moves an untouched board on to today. A result stays until the player goes on.
    pub fn follow_the_date(&mut self, today: Day) {
        if self.round.is_none() || self.is_open() {
            self.open(today);
        }
    }

    /// The date of a round under way that stands in front of today's.
    pub fn unfinished(&self, today: Day) -> Option<Day> {
        let is_in_front = self.is_under_way() && self.results.on(today).is_none();
        self.day().filter(|&day| day != today && is_in_front)
    }

    /// The streak that [`Self::skip_to`] would end. The player is asked first if it is not 0.
    pub fn cost_of_skipping(&self, today: Day) -> u32 {
        self.standing_streak(today).current.saturating_sub(self.results.streak(today).current)
    }

    /// Lays out today's word. Another date's that is under way is dropped, with no result.
    pub fn skip_to(&mut self, today: Day) {
        if self.unfinished(today).is_some() {
            self.round = None;
        }
        self.open(today);
    }

    pub fn record(&self, today: Day) -> Record {
        let (streak, tally) = (self.standing_streak(today), self.results.tally());
        let (form, is_under_way) = (self.form.clone(), self.is_under_way());
        Record { streak, tally, form, is_under_way, ..Record::default() }
    }

    /// Yesterday's round, still under way after midnight, holds the streak open.
    fn standing_streak(&self, today: Day) -> Streak {
        let yesterday = today.plus(-1);
        self.results.streak(if self.unfinished(today) == Some(yesterday) {
            yesterday
        } else {
            today
        })
    }
}

impl WordTable for Daily {
    fn round(&self) -> Option<&Round> {
        self.round.as_ref().map(|(_, round)| round)
    }

    fn streak(&self, today: Day) -> Option<Streak> {
        Some(self.standing_streak(today))
    }

    /// A round belongs to the day of its first guess, which may be after midnight.
    fn play(&mut self, chosen: Move, today: Day) -> Result<Event, Refusal> {
        if self.is_open() {
            self.open(today);
        }
        let (day, round) = self.round.as_mut().ok_or(Refusal::RoundOver)?;
        let event = round.play(chosen)?;
        self.form.record(round);
        let (misses, hinted) = (round.misses().len() as u8, round.was_hinted());
        match round.outcome() {
            Some(Outcome::Won) => self.results.record(*day, DailyResult::Won { misses, hinted }),
            Some(Outcome::Lost) => self.results.record(*day, DailyResult::Lost),
            None => {}
        }
        Ok(event)
    }

    fn cost_of_stopping(&self) -> Stop {
        Stop::for_set_puzzle(self.is_under_way())
    }
}
