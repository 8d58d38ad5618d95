//! The daily word.

use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::word::{Level, lexicon, lines};

/// The date of number 1.
pub const FIRST_DAY: Day = Day::new(2026, 12, 1);

/// The level whose attempts and word list the daily uses.
pub const LEVEL: Level = Level::Medium;

/// The number of a date's puzzle.
pub fn number(day: Day) -> i32 {
    day.0 - FIRST_DAY.0 + 1
}

/// A date's word. The schedule runs round and round. It is `None` if that is not here.
pub fn word(language: Language, day: Day) -> Option<&'static str> {
    let schedule = lines(lexicon::file(language, lexicon::SCHEDULE));
    Some(schedule[(number(day) - 1).checked_rem_euclid(schedule.len() as i32)? as usize])
}
