//! The result of each daily. A date has at most one, and it is never erased.

use crate::play::record::{Streak, Tally};
use crate::rules::Outcome;
use crate::rules::calendar::Day;
use crate::rules::word::Round;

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

impl DailyResult {
    pub(super) fn of(round: &Round) -> Option<Self> {
        let (misses, hinted) = (round.misses().len() as u8, round.was_hinted());
        Some(if round.outcome()? == Outcome::Won {
            Self::Won { misses, hinted }
        } else {
            Self::Lost
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub result: DailyResult,
    pub is_late: bool,
}

/// Results in the order of their dates.
pub(super) type ByDate = Vec<(Day, DailyResult)>;

/// Every daily that was finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub(super) on_time: ByDate,
    /// Played after its date, so it neither raises nor ends the streak.
    pub(super) late: ByDate,
}

impl Results {
    /// The result of a date.
    pub fn on(&self, day: Day) -> Option<Played> {
        let among = |results: &ByDate, is_late| {
            find(results, day).ok().map(|index| Played { result: results[index].1, is_late })
        };
        among(&self.on_time, false).or(among(&self.late, true))
    }

    /// Wins on consecutive dates. It stands until a whole day has gone by unplayed.
    ///
    /// It is computed from the calendar, so the order of play does not matter to it, and nor does
    /// a result that a wrong clock has put far ahead.
    pub fn streak(&self, today: Day) -> Streak {
        let (mut standing, mut best) = (Streak::default(), 0);
        for run in self.on_time.chunk_by(|(earlier, _), (later, _)| earlier.plus(1) == *later) {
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
        for (_, result) in self.on_time.iter().chain(&self.late) {
            match *result {
                DailyResult::Won { misses, .. } => tally.record(Outcome::Won, misses.into()),
                DailyResult::Lost => tally.record(Outcome::Lost, 0),
                DailyResult::Unknown(_) => {}
            }
        }
        tally
    }

    /// The latest date up to today that was played on time.
    pub(super) fn last_on_time(&self, today: Day) -> Option<Day> {
        self.on_time.iter().map(|(day, _)| *day).rfind(|day| *day <= today)
    }

    pub(super) fn record(&mut self, day: Day, Played { result, is_late }: Played) {
        let is_new = self.on(day).is_none();
        let results = if is_late { &mut self.late } else { &mut self.on_time };
        if let (true, Err(index)) = (is_new, find(results, day)) {
            results.insert(index, (day, result));
        }
    }
}

fn find(results: &ByDate, day: Day) -> Result<usize, usize> {
    results.binary_search_by_key(&day, |(day, _)| *day)
}
