//! The daily word.

use crate::rules::calendar::Day;
use crate::rules::word::{Level, lines};

/// The words in the order of their days, round and round. Frozen: any edit would move dailies.
const SCHEDULE: &str = include_str!("../../data/words/daily.txt");
/// The date of number 1.
pub const FIRST_DAY: Day = Day::new(2026, 12, 1);

/// The level whose attempts and word list the daily uses.
pub const LEVEL: Level = Level::Medium;

/// The number of a date's puzzle.
pub fn number(day: Day) -> i32 {
    day.0 - FIRST_DAY.0 + 1
}

/// A date's word.
pub fn word(day: Day) -> &'static str {
    let schedule = lines(SCHEDULE);
    schedule[(number(day) - 1).rem_euclid(schedule.len() as i32) as usize]
}
