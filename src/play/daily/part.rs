//! The daily's part of the save.

use super::Daily;
use super::results::{ByDate, DailyResult, Results};
use super::sitting::Sitting;
use crate::json::Json;
use crate::play::form::Form;
use crate::play::save::{Part, Save, key_in};
use crate::play::word::{decode_round, encode_round};
use crate::rules::calendar::Day;
use crate::rules::language::Language;

/// Some 2,700 years either side of 1970, which keeps date arithmetic far from overflow.
const DAY_LIMIT: i32 = 1_000_000;
/// Unplayed days are written as dots up to this many, after which a new run is shorter.
const LONGEST_GAP: i32 = 12;
const UNPLAYED: char = '.';
const ON_TIME: &str = "results";
const LATE: &str = "lateResults";

impl Part for Daily {
    const KEY: &'static str = "daily";

    fn language(&self) -> Language {
        self.language
    }

    fn decode(&self, stored: &Json) -> Option<Self> {
        let stored = stored.as_fields()?;
        let (on_time, late) = (stored.get(ON_TIME), stored.get(LATE));
        let mut daily = Self {
            language: self.language,
            results: Results { on_time: decode_results(on_time)?, late: decode_results(late)? },
            form: Form::decode(stored.get("form"))?,
            sittings: Vec::new(),
            usual: decode_day(stored.get("day")),
            asked: self.asked,
            lapse_told: decode_day(stored.get("lapseTold")),
        };
        let others = stored.get("others").as_list().unwrap_or_default();
        let sittings = [stored].into_iter().chain(others).filter_map(decode_sitting);
        sittings.for_each(|sitting| daily.seat(sitting));
        self.asked.into_iter().for_each(|day| daily.lay_out(day));
        Some(daily)
    }

    /// A dated table takes a place in the save at its first move, so looking at one writes nothing.
    fn encode(&self, _: &Json) -> Json {
        let is_other = |it: &&Sitting| Some(it.day) != self.usual && !it.round.moves().is_empty();
        let others = self.sittings.iter().filter(is_other);
        let others = others.map(|it| Json::object(encode_sitting(Some(it.day), Some(it))));
        let mut fields = vec![
            (ON_TIME, encode_results(&self.results.on_time)),
            (LATE, encode_results(&self.results.late)),
            ("form", self.form.encode()),
            ("lapseTold", encode_day(self.lapse_told)),
            ("others", Json::list(others)),
        ];
        fields.extend(encode_sitting(self.usual, self.usual.and_then(|day| self.sitting(day))));
        Json::object(fields)
    }
}

/// Whether a date has no result. Every page asks this, so it reads no more of the part than it must.
pub fn is_unplayed(save: &Save, language: Language, day: Day) -> bool {
    let mark_in = |run: &Json| {
        let [first, marks] = run.as_list()? else { return None };
        marks.as_text()?.chars().nth((day.0 - decode_day(first)?.0).try_into().ok()?)
    };
    let has_result = |key| {
        let runs =
            save.stored(&key_in(Daily::KEY, language)).get(key).as_list().unwrap_or_default();
        runs.iter().any(|run| mark_in(run).is_some_and(|mark| mark != UNPLAYED))
    };
    !has_result(ON_TIME) && !has_result(LATE)
}

fn encode_sitting(day: Option<Day>, sitting: Option<&Sitting>) -> Vec<(&'static str, Json)> {
    let is_late = sitting.is_some_and(|it| it.round.turns() > 0 && !it.was_begun_in_time);
    vec![
        ("day", encode_day(day)),
        ("round", encode_round(sitting.map(|sitting| &sitting.round))),
        ("begunLate", Json::Bool(is_late)),
    ]
}

fn decode_sitting(json: &Json) -> Option<Sitting> {
    let (day, round) = (decode_day(json.get("day"))?, decode_round(json.get("round"))?);
    let was_begun_in_time = round.turns() > 0 && json.get("begunLate").as_bool() != Some(true);
    Some(Sitting { day, round, was_begun_in_time })
}

fn encode_day(day: Option<Day>) -> Json {
    day.map_or(Json::Null, |day| Json::number(day.0))
}

fn decode_day(json: &Json) -> Option<Day> {
    json.as_number().filter(|day| (-DAY_LIMIT..DAY_LIMIT).contains(day)).map(Day)
}

/// Runs of days, as `[first day, "20x.c"]`: a character a day.
fn encode_results(results: &ByDate) -> Json {
    let runs = results.chunk_by(|(earlier, _), (later, _)| later.0 - earlier.0 <= LONGEST_GAP);
    Json::list(runs.map(|run| {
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
        Json::List(vec![Json::number(first.0), Json::Text(marks)])
    }))
}

fn decode_results(json: &Json) -> Option<ByDate> {
    let mut results = Vec::new();
    for run in json.as_optional_list()? {
        let [first, marks] = run.as_list()? else { return None };
        let days = (decode_day(first)?.0..DAY_LIMIT).map(Day);
        for (day, mark) in days.zip(marks.as_text()?.chars()) {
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
