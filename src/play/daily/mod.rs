//! The daily word: today's, and those of earlier dates.

mod part;
mod results;
mod sitting;

pub use self::part::is_unplayed;
pub use self::results::{DailyResult, Played, Results};
use self::sitting::Sitting;
use super::Stop;
use super::day_change::DayChange;
use super::rating::Rating;
use super::record::{Record, Streak};
use super::word::WordHost;
use crate::rules::calendar::Day;
use crate::rules::daily::FIRST_DAY;
use crate::rules::language::Language;
use crate::rules::word::{Event, Move, Refusal, Round};

/// How many finished rounds are kept, to be looked at and shared again. Results are kept for good.
const FINISHED_KEPT: usize = 14;

/// Why a date cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    BeforeTheFirst,
    NotYet,
}

/// The daily as /daily plays it, following the calendar, or else as a link to one date does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    language: Language,
    results: Results,
    rating: Rating,
    /// By date, and one a date.
    sittings: Vec<Sitting>,
    /// The date that /daily last laid out.
    usual: Option<Day>,
    /// The date that a link asked for, which is not saved.
    asked: Option<Day>,
    /// The last date of the streak whose lapse the player was last told of.
    lapse_told: Option<Day>,
}

impl Daily {
    pub fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// The daily of one date, which [`Self::check`] must have allowed.
    pub fn on(language: Language, day: Day) -> Self {
        Self { asked: Some(day), ..Self::of(language) }
    }

    /// Whether a date can be played. One that was begun in a time zone further east still can.
    pub fn check(&self, day: Day, today: Day) -> Result<(), Closed> {
        match day {
            _ if day == today || self.is_touched(day) => Ok(()),
            _ if day > today => Err(Closed::NotYet),
            _ if day < FIRST_DAY => Err(Closed::BeforeTheFirst),
            _ => Ok(()),
        }
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// The date that is laid out. Its round may have been played, and be no longer kept.
    pub fn day(&self) -> Option<Day> {
        self.asked.or(self.usual)
    }

    /// Whether a date's round has been begun and not finished.
    pub fn is_begun(&self, day: Day) -> bool {
        self.sitting(day).is_some_and(|sitting| sitting.round.is_under_way())
    }

    /// Whether the date that is laid out was finished late, or would be now.
    pub fn is_late(&self, today: Day) -> bool {
        self.day().is_some_and(|day| match self.results.on(day) {
            Some(played) => played.is_late,
            None => self.sitting(day).is_some_and(|sitting| sitting.is_late(today)),
        })
    }

    /// Lays out today's word, unless a date was asked for or an earlier round is under way.
    pub fn open(&mut self, today: Day) {
        if self.asked.is_none() && self.unfinished(today).is_none() {
            self.skip_to(today);
        }
    }

    /// Moves an untouched board on to today. A result stays until the player goes on.
    pub fn follow_the_date(&mut self, today: Day) {
        if self.round().is_none_or(|round| round.turns() == 0) {
            self.open(today);
        }
    }

    /// The date of an earlier round that is under way, and so is shown in place of today's.
    pub fn unfinished(&self, today: Day) -> Option<Day> {
        match DayChange::of(self.usual, self.is_under_way(), today) {
            DayChange::WaitsFor(day) if self.asked.is_none() && !self.is_touched(today) => {
                Some(day)
            }
            _ => None,
        }
    }

    /// The streak that hangs on yesterday's unfinished round. The player is reminded of it before
    /// [`Self::skip_to`].
    pub fn streak_at_stake(&self, today: Day) -> u32 {
        self.standing_streak(today).current.saturating_sub(self.results.streak(today).current)
    }

    /// Lays out today's word. A round that was begun on another date is kept under that date.
    pub fn skip_to(&mut self, today: Day) {
        self.usual = Some(today);
        self.sittings.retain(|it| it.day == today || !it.round.moves().is_empty());
        self.lay_out(today);
    }

    /// The streak that a missed day has ended, the first time that this is asked.
    pub fn take_lapse(&mut self, today: Day) -> Option<u32> {
        let last = self.results.last_on_time(today)?;
        let streak = self.results.streak(last).current;
        let is_news = last < today.plus(-1) && streak > 0 && self.lapse_told != Some(last);
        (is_news && self.streak_at_stake(today) == 0).then(|| {
            self.lapse_told = Some(last);
            streak
        })
    }

    /// Yesterday's round, still under way after midnight, holds the streak open.
    pub fn standing_streak(&self, today: Day) -> Streak {
        let yesterday = today.plus(-1);
        let is_held = self.is_begun(yesterday)
            && self.sitting(yesterday).is_some_and(|sitting| !sitting.is_late(today))
            && self.results.on(today).is_none();
        self.results.streak(if is_held { yesterday } else { today })
    }

    pub fn record(&self, today: Day) -> Record {
        Record {
            streak: self.standing_streak(today),
            tally: self.results.tally(),
            rating: self.rating.clone(),
            is_under_way: self.sittings.iter().any(|sitting| sitting.round.is_under_way()),
            ..Record::default()
        }
    }

    fn sitting(&self, day: Day) -> Option<&Sitting> {
        self.sittings.iter().find(|sitting| sitting.day == day)
    }

    fn is_touched(&self, day: Day) -> bool {
        self.is_begun(day) || self.results.on(day).is_some()
    }

    /// Each date plays once: one that has its result gets no new round.
    fn lay_out(&mut self, day: Day) {
        if self.results.on(day).is_none() {
            Sitting::new(self.language, day).into_iter().for_each(|sitting| self.seat(sitting));
        }
    }

    fn seat(&mut self, sitting: Sitting) {
        if let Err(index) = self.sittings.binary_search_by_key(&sitting.day, |it| it.day) {
            self.sittings.insert(index, sitting);
        }
    }

    fn forget_a_finished_round(&mut self) {
        let is_spare = |it: &Sitting| {
            it.round.outcome().is_some() && ![self.usual, self.asked].contains(&Some(it.day))
        };
        if self.sittings.iter().filter(|it| is_spare(it)).count() > FINISHED_KEPT
            && let Some(earliest) = self.sittings.iter().position(is_spare)
        {
            self.sittings.remove(earliest);
        }
    }
}

impl WordHost for Daily {
    fn round(&self) -> Option<&Round> {
        self.sitting(self.day()?).map(|sitting| &sitting.round)
    }

    /// The streak that this round counts towards. Only today's or yesterday's does, and only if it
    /// is played on time.
    fn streak(&self, today: Day) -> Option<Streak> {
        let is_recent = self.day() >= Some(today.plus(-1));
        (is_recent && !self.is_late(today)).then(|| self.standing_streak(today))
    }

    /// Unless a date was asked for, a first guess after midnight is played on the new day's word.
    fn play(&mut self, chosen: Move, today: Day) -> Result<Event, Refusal> {
        if self.is_open() {
            self.follow_the_date(today);
        }
        let day = self.day();
        let sitting = self.sittings.iter_mut().find(|sitting| Some(sitting.day) == day);
        let sitting = sitting.ok_or(Refusal::RoundOver)?;
        let event = sitting.play(chosen, today)?;
        if let Some(result) = DailyResult::of(&sitting.round) {
            self.results.record(sitting.day, Played { result, is_late: sitting.is_late(today) });
            self.rating.record(&sitting.round);
            self.forget_a_finished_round();
        }
        Ok(event)
    }

    fn cost_of_stopping(&self) -> Stop {
        Stop::for_set_puzzle(self.is_under_way())
    }
}
