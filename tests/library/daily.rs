use std::collections::BTreeSet;

use super::support::*;
use crate::play::daily::{Daily, DailyResult};
use crate::play::word::WordTable;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::word::Move;

/// A player who has won on these days, counted from [`DAY`].
fn with_wins(days: impl IntoIterator<Item = i32>) -> Daily {
    let mut game = Daily::default();
    days.into_iter().for_each(|days| play_and_win(&mut game, DAY.plus(days)));
    game
}

fn play_and_win(game: &mut Daily, today: Day) {
    game.open(today);
    win_on(game, today);
}

fn streak_after(game: &Daily, days: i32) -> u32 {
    game.record(DAY.plus(days)).streak.current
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
            format!("{} {}", crate::text::daily::date(day), day.weekday() + 1),
            date.strftime("%-d %B %Y %u").to_string()
        );
    }
    assert_eq!(Day::new(1970, 1, 1), Day(0));
}

#[test]
fn a_round_belongs_to_the_day_of_its_first_guess() {
    let mut game = Daily::default();
    game.open(DAY.plus(-1));
    game.play(letter('z'), DAY).unwrap();
    play_and_win(&mut game, DAY.plus(1));
    assert_eq!(game.results().on(DAY), Some(DailyResult::Won { misses: 1, hinted: false }));
    assert_eq!(game.results().tally().played(), 1);
    play_and_win(&mut game, DAY.plus(1));
    assert_eq!(streak_after(&game, 1), 2);
}

#[test]
fn a_clock_set_back_replays_nothing_and_erases_nothing() {
    let mut game = with_wins([0, 2]);
    game.open(DAY);
    assert_eq!(game.round(), None);
    play_and_win(&mut game, DAY.plus(1));
    assert_eq!(streak_after(&reloaded(&game), 0), 3);
}

#[test]
fn the_streak_stands_until_a_day_is_missed_or_lost() {
    let mut game = with_wins(0..3);
    game.open(DAY.plus(3));
    game.play(Move::Hint, DAY.plus(3)).unwrap();
    win_on(&mut game, DAY.plus(3));
    assert_eq!([3, 4, 5].map(|days| streak_after(&game, days)), [3, 3, 0]);
    game.open(DAY.plus(4));
    miss_on(&mut game, 8, DAY.plus(4));
    let streak = game.record(DAY.plus(4)).streak;
    assert_eq!((streak.current, streak.best, streak.ended), (0, 3, 3));
}

#[test]
fn a_daily_won_with_the_clock_years_ahead_does_not_hold_the_streak_down() {
    let game = with_wins([0, 1, 2, 2000, 3, 4, 5]);
    assert_eq!([5, 6, 7].map(|days| streak_after(&game, days)), [6, 6, 0]);
}

#[test]
fn a_daily_left_half_played_holds_the_streak_for_a_day_and_can_be_left() {
    let mut game = with_wins(-2..0);
    game.open(DAY);
    miss(&mut game, 1);
    let on = |days| {
        let today = DAY.plus(days);
        (game.unfinished(today), streak_after(&game, days), game.cost_of_skipping(today))
    };
    assert_eq!([0, 1, 7].map(on), [(None, 2, 0), (Some(DAY), 2, 2), (Some(DAY), 0, 0)]);
    game.skip_to(DAY.plus(7));
    assert_eq!((game.day(), game.results().on(DAY)), (Some(DAY.plus(7)), None));
}
