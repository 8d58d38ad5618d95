//! The dailies, a month at a time.

use super::draw::{GREEN, MUTED, RED, paint};
use crate::play::daily::{Daily, DailyResult};
use crate::rules::calendar::{Day, Month};
use crate::rules::daily::FIRST_DAY;
use crate::text::{self, say};

/// This month and the last, with the key to their marks.
pub fn recent(daily: &Daily, today: Day) -> String {
    let months = [today.month().plus(-1), today.month()];
    let shown = months.into_iter().filter(|&it| it >= FIRST_DAY.month().min(today.month()));
    let months: String = shown.map(|it| month(daily, it, today) + "\n").collect();
    let key = paint(MUTED, &say!(terminal.calendar_key));
    format!("{months}  {key}\n  {}", say!(terminal.play_a_date, date = today.plus(-1).iso()))
}

fn month(daily: &Daily, month: Month, today: Day) -> String {
    let weekdays = paint(MUTED, &text::daily::weekdays().join("   "));
    let mut text = format!("\n  {}\n   {weekdays}", text::daily::month(month));
    for day in month.days() {
        if day.weekday() == 0 || day.of_month() == 1 {
            text += &format!("\n  {}", "     ".repeat(day.weekday()));
        }
        let played = daily.results().on(day);
        let (style, mark) = match played.map(|played| played.result) {
            Some(DailyResult::Won { .. }) => (GREEN, '+'),
            Some(DailyResult::Lost) => (RED, 'x'),
            None if daily.is_begun(day) => (MUTED, '~'),
            Some(DailyResult::Unknown(_)) | None => (MUTED, ' '),
        };
        let [open, close] = match played {
            _ if day == today => ['[', ']'],
            Some(played) if played.is_late => ['(', ')'],
            _ => [' ', ' '],
        };
        text += &paint(style, &format!("{open}{:>2}{mark}{close}", day.of_month()));
    }
    text
}
