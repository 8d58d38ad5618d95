//! The result of each daily. A date has at most one, and it is never erased.

use crate::play::record::{Streak, Tally};
use crate::rules::Outcome;
use crate::rules::calendar::Day;

/// How one daily went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyResult {
    /// It was won.
    Won {
        /// Wrong letters on the way.
        misses: u8,
        /// Whether a hint was shown.
        hinted: bool,
    },
    /// It was lost.
    Lost,
    /// A later release wrote this mark. It is kept, and neither raises nor ends a streak.
    Unknown(char),
}

/// Every daily that was finished, by date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(pub(super) Vec<(Day, DailyResult)>);

impl Dailies {
    /// The result of a date.
    pub fn on(&self, day: Day) -> Option<DailyResult> {
        self.find(day).ok().map(|index| self.0[index].1)
    }

    /// The earliest date with a result.
    pub fn first_day(&self) -> Option<Day> {
        self.0.first().map(|(day, _)| *day)
    }

    /// Wins on consecutive dates. It stands until a whole day has gone by unplayed.
    ///
    /// It is computed from the calendar, so the order of play does not matter to it, and nor does
    /// a result that a wrong clock has put far ahead.
    pub fn streak(&self, today: Day) -> Streak {
        let (mut standing, mut best) = (Streak::default(), 0);
        for run in self.0.chunk_by(|(earlier, _), (later, _)| earlier.plus(1) == *later) {
            let mut streak = Streak::default();
            for (_, result) in run {
                match *result {
                    DailyResult::Won { hinted, .. } => streak.record(Outcome::Won, hinted),
                    DailyResult::Lost => streak.record(Outcome::Lost, false),
                    DailyResult::Unknown(_) => {}
                }
            }
            best = best.max(streak.best);
            if run.iter().any(|(day, _)| [today.plus(-1), today].contains(day)) {
                standing = streak;
            }
        }
        Streak { best, ..standing }
    }

    /// The results as counts.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (_, result) in &self.0 {
            match *result {
                DailyResult::Won { misses, .. } => tally.record(Outcome::Won, misses.into()),
                DailyResult::Lost => tally.record(Outcome::Lost, 0),
                DailyResult::Unknown(_) => {}
            }
        }
        tally
    }

    pub(super) fn record(&mut self, day: Day, result: DailyResult) {
        if let Err(index) = self.find(day) {
            self.0.insert(index, (day, result));
        }
    }

    fn find(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |(day, _)| *day)
    }
}
