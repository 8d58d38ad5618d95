use std::collections::BTreeSet;

use crate::play::WordTable::Daily;
use crate::play::{DailyResult, Progress};
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::word::Move;

use super::support::*;

const DAY: Day = Day::new(2027, 3, 14);

fn win_on(progress: &mut Progress, day: Day) {
    progress.open_daily(day);
    win(progress, Daily);
}

#[test]
fn dates_keep_their_words_for_good() {
    let puzzle = |day| (daily::number(day), daily::word(day));
    assert_eq!(puzzle(Day::new(2026, 12, 25)), (25, "pasta"));
    assert_eq!([puzzle(DAY), puzzle(DAY.plus(1))], [(104, "munch"), (105, "sleep")]);
    // One number for the whole schedule, and for its length.
    let letters = (0..2000).flat_map(|days| daily::word(DAY.plus(days)).bytes());
    assert_eq!(
        letters.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        3_897_210_872
    );
}

#[test]
fn the_schedule_repeats_nothing_for_two_years_never_runs_out_and_stays_in_the_list() {
    let words: BTreeSet<_> = daily::LEVEL.words().into_iter().collect();
    for start in [Day::new(1999, 1, 1), DAY, DAY.plus(400), Day::new(2500, 1, 1)] {
        let two_years: BTreeSet<_> = (0..731).map(|days| daily::word(start.plus(days))).collect();
        assert_eq!(two_years.len(), 731);
        assert!(two_years.is_subset(&words));
    }
}

#[test]
fn the_calendar_agrees_with_jiff() {
    let first = jiff::civil::date(1890, 1, 1);
    for (date, days) in first.series(jiff::Span::new().days(1)).zip(0..80_000) {
        let day = Day::new(date.year().into(), date.month().into(), date.day().into());
        assert_eq!(day, Day::new(1890, 1, 1).plus(days));
        assert_eq!(
            format!("{day} {}", day.weekday() + 1),
            date.strftime("%-d %B %Y %u").to_string()
        );
    }
    assert_eq!(Day::new(1970, 1, 1), Day(0));
}

#[test]
fn a_round_belongs_to_the_day_that_it_began_on() {
    let mut progress = Progress::default();
    progress.open_daily(DAY.plus(-1));
    progress.open_daily(DAY);
    miss(&mut progress, Daily, 1);
    win_on(&mut progress, DAY.plus(1));
    assert_eq!(progress.dailies().on(DAY), Some(DailyResult::Won { misses: 1, hinted: false }));
    assert_eq!(progress.dailies().tally().played(), 1);
    win_on(&mut progress, DAY.plus(1));
    assert_eq!(progress.daily_streak(DAY.plus(1)).current, 2);
}

#[test]
fn a_clock_set_back_replays_nothing_and_erases_nothing() {
    let mut progress = Progress::default();
    win_on(&mut progress, DAY);
    win_on(&mut progress, DAY.plus(2));
    progress.open_daily(DAY);
    assert_eq!(progress.word_round(Daily), None);
    win_on(&mut progress, DAY.plus(1));
    assert_eq!(reloaded(&progress).dailies().streak(DAY).current, 3);
}

#[test]
fn the_streak_stands_until_a_day_is_missed_or_lost() {
    let mut progress = Progress::default();
    (0..3).for_each(|days| win_on(&mut progress, DAY.plus(days)));
    progress.open_daily(DAY.plus(3));
    progress.play_word(Daily, Move::Hint).unwrap();
    win(&mut progress, Daily);
    assert_eq!([3, 4, 5].map(|days| progress.dailies().streak(DAY.plus(days)).current), [3, 3, 0]);
    progress.open_daily(DAY.plus(4));
    miss(&mut progress, Daily, 8);
    let streak = progress.dailies().streak(DAY.plus(4));
    assert_eq!((streak.current, streak.best, streak.ended), (0, 3, 3));
}

#[test]
fn a_daily_won_with_the_clock_years_ahead_does_not_hold_the_streak_down() {
    let mut progress = Progress::default();
    [0, 1, 2, 2000, 3, 4, 5].into_iter().for_each(|days| win_on(&mut progress, DAY.plus(days)));
    assert_eq!([5, 6, 7].map(|days| progress.daily_streak(DAY.plus(days)).current), [6, 6, 0]);
}

#[test]
fn a_daily_left_half_played_holds_the_streak_for_a_day_and_can_be_left() {
    let mut progress = Progress::default();
    (-2..0).for_each(|days| win_on(&mut progress, DAY.plus(days)));
    progress.open_daily(DAY);
    miss(&mut progress, Daily, 1);
    let on = |days| {
        let today = DAY.plus(days);
        let streak = progress.daily_streak(today).current;
        (progress.unfinished_daily(today), streak, progress.streak_lost_by_skipping(today))
    };
    assert_eq!([0, 1, 7].map(on), [(None, 2, 0), (Some(DAY), 2, 2), (Some(DAY), 0, 0)]);
    progress.skip_to_daily(DAY.plus(7));
    assert_eq!((progress.daily_day(), progress.dailies().on(DAY)), (Some(DAY.plus(7)), None));
}
