//! The local date and time.

use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::moment::Moment;
use js_sys::{Date, JSON};
use leptos::prelude::window;

use super::IS_BROWSER;

pub fn today() -> Day {
    if !IS_BROWSER {
        return Day(0);
    }
    let now = Date::new_0();
    Day::new(now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
}

pub fn now() -> Moment {
    Moment(if IS_BROWSER { (Date::now() / 1000.0) as u32 } else { 0 })
}

/// Its local date and time as a language writes them, if it is known.
pub fn written(moment: Moment, language: Language) -> Option<String> {
    let style =
        moment.is_known().then(|| JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#))?;
    let date = Date::new(&(f64::from(moment.0) * 1000.0).into());
    // The browser's own tag has the region, which decides the order of day and month.
    let own = window().navigator().language().filter(|it| Language::of_tag(it) == Some(language));
    Some(date.to_locale_string(own.as_deref().unwrap_or(language.code()), &style.ok()?).into())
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
