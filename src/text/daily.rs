//! The daily word, and dates.

use super::word::capitals;
use super::{say, sentences};
use crate::play::daily::{Closed, DailyResult, Played};
use crate::rules::calendar::{Day, Month};
use crate::rules::daily;
use crate::rules::language::Language;

pub fn date(day: Day) -> String {
    let month = day.month();
    say!(dates.date, day = day.of_month(), month = month_name(month), year = month.year())
}

pub fn month(month: Month) -> String {
    say!(dates.month, month = month_name(month), year = month.year())
}

fn month_name(month: Month) -> String {
    say!(dates.months).split(',').nth(month.index()).unwrap_or_default().into()
}

/// From Monday.
pub fn weekdays() -> Vec<String> {
    say!(dates.weekdays).split(',').map(String::from).collect()
}

/// The wait for the next word, in minutes rounded up.
pub fn next_word(minutes: u32) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => say!(daily.next_in_minutes, minutes),
        (hours, minutes) => say!(daily.next_in_hours, hours, minutes),
    }
}

/// Why a date cannot be played. `minutes` are those left of today.
pub fn closed(why: Closed, day: Day, today: Day, minutes: u32) -> String {
    let (number, date) = (daily::number(day), date(day));
    match why {
        Closed::BeforeTheFirst => say!(daily.before_the_first, date = self::date(daily::FIRST_DAY)),
        Closed::NotYet if day == today.plus(1) => {
            sentences(&[say!(daily.opens_at_midnight, number, date), next_word(minutes)])
        }
        Closed::NotYet => say!(daily.opens, number, date),
    }
}

/// The question before leaving yesterday's word, if a streak hangs on it.
pub fn before_skipping(streak: u32) -> Option<String> {
    (streak > 0).then(|| say!(daily.ask_leave, streak))
}

/// Whose word this is, when it is not today's.
pub fn word_of(day: Day, is_late: bool) -> String {
    let date = date(day);
    if is_late { say!(daily.late_word_of, date) } else { say!(daily.word_of, date) }
}

/// Said of a date that has its result but no longer its round.
pub fn played(language: Language, day: Day, result: DailyResult) -> String {
    let number = daily::number(day);
    let how = match result {
        DailyResult::Won { misses, hinted: false } => say!(daily.played_won, number, misses),
        DailyResult::Won { misses, hinted: true } => say!(daily.played_hinted, number, misses),
        DailyResult::Lost => say!(daily.played_lost, number),
        DailyResult::Unknown(_) => say!(daily.played, number),
    };
    sentences(&[
        how,
        say!(
            word.word_was,
            word = capitals(daily::word(language, day).unwrap_or_default(), language)
        ),
    ])
}

/// A day of the calendar, for someone who cannot see its marks.
pub fn day(day: Day, played: Option<Played>, is_begun: bool) -> String {
    let date = date(day);
    let how = match played.map(|played| played.result) {
        Some(DailyResult::Won { misses, hinted: false }) => say!(calendar.won, date, misses),
        Some(DailyResult::Won { misses, hinted: true }) => say!(calendar.hinted, date, misses),
        Some(DailyResult::Lost) => say!(calendar.lost, date),
        Some(DailyResult::Unknown(_)) => say!(calendar.played, date),
        None if is_begun => say!(calendar.begun, date),
        None => say!(calendar.unplayed, date),
    };
    if played.is_some_and(|played| played.is_late) { say!(calendar.late, how) } else { how }
}
