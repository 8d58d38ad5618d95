//! The daily word, and dates.

use super::{say, sentences};
use crate::play::daily::DailyResult;
use crate::rules::calendar::{Day, Month};
use crate::rules::daily;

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

/// The question before leaving yesterday's word, if that ends a streak.
pub fn before_skipping(streak: u32) -> Option<String> {
    (streak > 0).then(|| say!(daily.ask_leave, streak))
}

/// Said of a date that has its result but no longer its round.
pub fn played(day: Day, result: DailyResult) -> String {
    let number = daily::number(day);
    let how = match result {
        DailyResult::Won { misses, hinted: false } => say!(daily.played_won, number, misses),
        DailyResult::Won { misses, hinted: true } => say!(daily.played_hinted, number, misses),
        DailyResult::Lost => say!(daily.played_lost, number),
        DailyResult::Unknown(_) => say!(daily.played, number),
    };
    sentences(&[how, say!(word.word_was, word = daily::word(day).to_ascii_uppercase())])
}
