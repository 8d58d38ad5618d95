//! The daily's part of the save.

use super::Daily;
use super::results::{Dailies, DailyResult};
use crate::json::Json;
use crate::play::form::Form;
use crate::play::save::Part;
use crate::play::word::{WordTable, decode_round, encode_round};
use crate::rules::calendar::Day;

/// Some 2,700 years either side of 1970, which keeps date arithmetic far from overflow.
const DAY_LIMIT: i32 = 1_000_000;
/// Unplayed days are written as dots up to this many, after which a new run is shorter.
const LONGEST_GAP: i32 = 12;

impl Part for Daily {
    const KEY: &'static str = "daily";

    fn decode(&self, stored: &Json) -> Option<Self> {
        let stored = stored.as_fields()?;
        let round = decode_day(stored.get("day")).zip(decode_round(stored.get("round")));
        let form = Form::decode(stored.get("form"))?;
        Some(Self { results: decode_results(stored.get("results"))?, form, round })
    }

    fn encode(&self, _: &Json) -> Json {
        Json::object(vec![
            ("results", encode_results(&self.results)),
            ("form", self.form.encode()),
            ("day", self.day().map_or(Json::Null, |day| Json::number(day.0))),
            ("round", encode_round(self.round())),
        ])
    }
}

fn decode_day(json: &Json) -> Option<Day> {
    json.as_number().filter(|day| (-DAY_LIMIT..DAY_LIMIT).contains(day)).map(Day)
}

/// Runs of days, as `[first day, "20x.c"]`: a character a day.
fn encode_results(dailies: &Dailies) -> Json {
    let runs = dailies.0.chunk_by(|(earlier, _), (later, _)| later.0 - earlier.0 <= LONGEST_GAP);
    Json::list(runs.map(|run| {
        let (first, mut marks) = (run[0].0, String::new());
        let mut next = first;
        for &(day, result) in run {
            marks.extend((next.0..day.0).map(|_| '.'));
            marks.push(match result {
                DailyResult::Won { misses, hinted: false } => (b'0' + misses.min(9)).into(),
                DailyResult::Won { misses, hinted: true } => (b'a' + misses.min(9)).into(),
                DailyResult::Lost => 'x',
                DailyResult::Unknown(mark) => mark,
            });
            next = day.plus(1);
        }
        Json::List(vec![Json::number(first.0), Json::Text(marks)])
    }))
}

fn decode_results(json: &Json) -> Option<Dailies> {
    let mut results = Vec::new();
    for run in if matches!(json, Json::Null) { &[] } else { json.as_list()? } {
        let [first, marks] = run.as_list()? else { return None };
        let days = (decode_day(first)?.0..DAY_LIMIT).map(Day);
        for (day, mark) in days.zip(marks.as_text()?.chars()) {
            let result = match mark {
                '.' => continue,
                _ if results.last().is_some_and(|(last, _)| *last >= day) => return None,
                '0'..='9' => DailyResult::Won { misses: mark as u8 - b'0', hinted: false },
                'a'..='j' => DailyResult::Won { misses: mark as u8 - b'a', hinted: true },
                'x' => DailyResult::Lost,
                _ => DailyResult::Unknown(mark),
            };
            results.push((day, result));
        }
    }
    Some(Dailies(results))
}
