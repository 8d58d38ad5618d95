//! Scores, counts, decks and daily results in the save.

use crate::json::Json;
use crate::play::deck::Deck;
use crate::play::{Dailies, DailyResult, Streak, Tally};
use crate::rules::calendar::Day;

/// Some 2,700 years either side of 1970, which keeps date arithmetic far from overflow.
const DAY_LIMIT: i32 = 1_000_000;
/// Unplayed days are written as dots up to this many, after which a new run is shorter.
const LONGEST_GAP: i32 = 12;

pub(super) fn encode_streak(streak: Streak) -> Json {
    Json::object(vec![
        ("current", Json::number(streak.current)),
        ("best", Json::number(streak.best)),
        ("ended", Json::number(streak.ended)),
    ])
}

pub(super) fn decode_streak(json: &Json) -> Option<Streak> {
    let count = |name| json.get(name).as_number::<u32>();
    let current = count("current")?;
    Some(Streak { current, best: count("best")?.max(current), ended: count("ended")? })
}

pub(super) fn encode_tally(tally: &Tally) -> Json {
    let wins = Json::list(tally.wins.iter().map(|&wins| Json::number(wins)));
    Json::object(vec![("played", Json::number(tally.played)), ("wins", wins)])
}

pub(super) fn decode_tally(json: &Json) -> Option<Tally> {
    let mut tally = Tally { played: json.get("played").as_number()?, wins: Vec::new() };
    for wins in json.get("wins").as_list()? {
        tally.wins.push(wins.as_number()?);
    }
    (tally.won() <= tally.played).then_some(tally)
}

pub(super) fn encode_deck(deck: &Deck) -> Json {
    Json::List(vec![Json::number(deck.seed), Json::text(&deck.last)])
}

pub(super) fn decode_deck(json: &Json) -> Option<Deck> {
    let [seed, last] = json.as_list()? else { return None };
    Some(Deck { seed: seed.as_number()?, last: last.as_text()?.to_owned() })
}

pub(super) fn decode_day(json: &Json) -> Option<Day> {
    json.as_number().filter(|day| (-DAY_LIMIT..DAY_LIMIT).contains(day)).map(Day)
}

/// Runs of days, as `[first day, "20x.c"]`: a character a day.
pub(super) fn encode_dailies(dailies: &Dailies) -> Json {
    let runs = dailies.0.chunk_by(|(earlier, _), (later, _)| later.0 - earlier.0 <= LONGEST_GAP);
    Json::list(runs.map(|run| {
        let first = run[0].0;
        let mut marks = String::new();
        for &(day, result) in run {
            while first.plus(marks.len() as i32) < day {
                marks.push('.');
            }
            marks.push(char::from(match result {
                DailyResult::Won { misses, hinted: false } => b'0' + misses.min(9),
                DailyResult::Won { misses, hinted: true } => b'a' + misses.min(9),
                DailyResult::Lost => b'x',
            }));
        }
        Json::List(vec![Json::number(first.0), Json::Text(marks)])
    }))
}

pub(super) fn decode_dailies(json: &Json) -> Option<Dailies> {
    let mut results = Vec::new();
    for run in json.as_list()? {
        let [first, marks] = run.as_list()? else { return None };
        for (day, mark) in (decode_day(first)?.0..DAY_LIMIT).map(Day).zip(marks.as_text()?.bytes())
        {
            let result = match mark {
                b'.' => continue,
                _ if results.last().is_some_and(|(last, _)| *last >= day) => return None,
                b'0'..=b'9' => DailyResult::Won { misses: mark - b'0', hinted: false },
                b'a'..=b'j' => DailyResult::Won { misses: mark - b'a', hinted: true },
                b'x' => DailyResult::Lost,
                _ => return None,
            };
            results.push((day, result));
        }
    }
    Some(Dailies(results))
}
