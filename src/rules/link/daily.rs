//! Links to a daily: `/daily` for the reader's own date, and `/daily#2026-12-25` for that one.

use super::{on_site, plain_path};
use crate::rules::calendar::Day;

const PATH: &str = "daily";

/// A fragment sets out to be a date, and is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADate;

pub fn to(day: Day, site_url: &str) -> String {
    format!("{}#{}", on_site(site_url, PATH), day.iso())
}

/// What follows the `#`, if this is a link to the daily.
pub fn fragment_of(link: &str) -> Option<&str> {
    let (page, fragment) = link.trim().split_once('#').unwrap_or((link.trim(), ""));
    plain_path(page).rsplit_once('/').filter(|(_, last)| *last == PATH).map(|_| fragment)
}

/// The date that a fragment names, whatever punctuation followed it in a message.
pub fn date_in(fragment: &str) -> Result<Option<Day>, NotADate> {
    if !fragment.starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    let date = fragment.split(|c: char| !c.is_ascii_digit() && c != '-').next().unwrap_or_default();
    Day::from_iso(date.trim_end_matches('-')).map(Some).ok_or(NotADate)
}
