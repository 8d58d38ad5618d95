//! The daily's part of the save.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Daily;
use super::results::{ByDate, DailyResult, Results};
use super::sitting::Sitting;
use crate::play::rating::Rating;
use crate::play::save::{Part, Save, key_in, or_default, read, stored_as};
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::Round;

/// Some 2,700 years either side of 1970, which keeps date arithmetic far from overflow.
const DAY_LIMIT: i32 = 1_000_000;
/// Unplayed days are written as dots up to this many, after which a new run is shorter.
const LONGEST_GAP: i32 = 12;
const UNPLAYED: char = '.';

type Runs = Vec<(Day, String)>;

stored_as!(Day, i32, |day| day.0, |day| (-DAY_LIMIT..DAY_LIMIT).contains(&day).then_some(Day(day)));

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StoredDaily {
    #[serde(flatten)]
    results: StoredResults,
    #[serde(rename = "form")]
    rating: Rating,
    #[serde(deserialize_with = "or_default")]
    lapse_told: Option<Day>,
    #[serde(deserialize_with = "or_default")]
    others: Vec<StoredSitting>,
    /// What `/daily` shows.
    #[serde(flatten)]
    usual: StoredSitting,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredResults {
    results: Runs,
    late_results: Runs,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredSitting {
    #[serde(deserialize_with = "or_default")]
    day: Option<Day>,
    #[serde(deserialize_with = "or_default")]
    round: Option<Round>,
    #[serde(deserialize_with = "or_default")]
    begun_late: bool,
}

impl Part for Daily {
    const KEY: &'static str = "daily";
    type Stored = StoredDaily;

    fn language(&self) -> Language {
        self.language
    }

    fn load(&self, stored: StoredDaily) -> Option<Self> {
        let StoredDaily { results, rating, lapse_told, others, usual } = stored;
        let (results, sittings) = (results.load()?, Vec::new());
        let mut daily = Self { results, rating, sittings, usual: usual.day, lapse_told, ..*self };
        let sittings = [usual].into_iter().chain(others).filter_map(StoredSitting::load);
        sittings.for_each(|sitting| daily.seat(sitting));
        self.asked.into_iter().for_each(|day| daily.lay_out(day));
        Some(daily)
    }

    /// A date's round takes a place in the save at its first move, so looking at one writes nothing.
    fn store(&self, _: &Value) -> StoredDaily {
        let is_other = |it: &&Sitting| Some(it.day) != self.usual && !it.round.moves().is_empty();
        let usual = self.usual.and_then(|day| self.sitting(day)).map(StoredSitting::of);
        let (results, late_results) = (runs(&self.results.on_time), runs(&self.results.late));
        StoredDaily {
            results: StoredResults { results, late_results },
            rating: self.rating.clone(),
            lapse_told: self.lapse_told,
            others: self.sittings.iter().filter(is_other).map(StoredSitting::of).collect(),
            usual: StoredSitting { day: self.usual, ..usual.unwrap_or_default() },
        }
    }
}

/// Whether a date has no result. Every page asks this after every move, so it replays no round.
pub fn is_unplayed(save: &Save, language: Language, day: Day) -> bool {
    let results = read(save.stored(&key_in(Daily::KEY, language))).and_then(StoredResults::load);
    results.is_none_or(|results| results.on(day).is_none())
}

impl StoredResults {
    fn load(self) -> Option<Results> {
        Some(Results { on_time: by_date(&self.results)?, late: by_date(&self.late_results)? })
    }
}

impl StoredSitting {
    fn of(Sitting { day, round, was_begun_in_time }: &Sitting) -> Self {
        let begun_late = round.turns() > 0 && !was_begun_in_time;
        Self { day: Some(*day), round: Some(round.clone()), begun_late }
    }

    fn load(self) -> Option<Sitting> {
        let (day, round) = (self.day?, self.round?);
        Some(Sitting { day, was_begun_in_time: round.turns() > 0 && !self.begun_late, round })
    }
}

/// Runs of days, as `[first day, "20x.c"]`: a character a day.
fn runs(results: &ByDate) -> Runs {
    let runs = results.chunk_by(|(earlier, _), (later, _)| later.0 - earlier.0 <= LONGEST_GAP);
    Vec::from_iter(runs.map(|run| {
        let (first, mut marks) = (run[0].0, String::new());
        let mut next = first;
        for &(day, result) in run {
            marks.extend((next.0..day.0).map(|_| UNPLAYED));
            marks.push(match result {
                DailyResult::Won { misses, hinted: false } => (b'0' + misses.min(9)).into(),
                DailyResult::Won { misses, hinted: true } => (b'a' + misses.min(9)).into(),
                DailyResult::Lost => 'x',
                DailyResult::Unknown(mark) => mark,
            });
            next = day.plus(1);
        }
        (first, marks)
    }))
}

fn by_date(runs: &Runs) -> Option<ByDate> {
    let mut results = Vec::new();
    for (first, marks) in runs {
        for (day, mark) in (first.0..DAY_LIMIT).map(Day).zip(marks.chars()) {
            let result = match mark {
                UNPLAYED => continue,
                _ if results.last().is_some_and(|(last, _)| *last >= day) => return None,
                '0'..='9' => DailyResult::Won { misses: mark as u8 - b'0', hinted: false },
                'a'..='j' => DailyResult::Won { misses: mark as u8 - b'a', hinted: true },
                'x' => DailyResult::Lost,
                _ => DailyResult::Unknown(mark),
            };
            results.push((day, result));
        }
    }
    Some(results)
}
