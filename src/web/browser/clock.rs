//! The local date and time.

use crate::rules::calendar::Day;
use js_sys::Date;

use super::IS_BROWSER;

pub fn today() -> Day {
    if !IS_BROWSER {
        return Day(0);
    }
    let now = Date::new_0();
    Day::new(now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
}

/// Rounded up. The browser finds midnight, so a day of 23 or 25 hours comes out right.
pub fn minutes_to_midnight() -> u32 {
    let now = Date::new_0();
    let midnight = Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}
