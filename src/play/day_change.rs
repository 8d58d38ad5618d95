//! What a new day does to a game that has a puzzle a day.

use crate::rules::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayChange {
    /// Today's puzzle is the one that is laid out.
    None,
    /// Today's takes the place of another date's, which was untouched or finished.
    Due,
    /// This date's puzzle has been begun, and is never taken away.
    WaitsFor(Day),
}

impl DayChange {
    pub fn of(laid_out: Option<Day>, is_begun: bool, today: Day) -> Self {
        match laid_out {
            Some(day) if day == today => Self::None,
            Some(day) if is_begun => Self::WaitsFor(day),
            _ => Self::Due,
        }
    }
}
