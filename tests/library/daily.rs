use std::collections::BTreeSet;

use super::support::*;
use crate::play::daily::{Closed, Daily, DailyResult, Played, is_unplayed};
use crate::play::save::Keeper;
use crate::play::word::WordHost;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::link::daily::{NotADate, date_in, fragment_of};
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
    let puzzle = |day| (daily::number(day), daily::word(ENGLISH, day).unwrap());
    assert_eq!(puzzle(Day::new(2026, 12, 25)), (25, "pasta"));
    assert_eq!([puzzle(DAY), puzzle(DAY.plus(1))], [(104, "munch"), (105, "sleep")]);
    // One number for the whole schedule, and for its length.
    let letters = (0..2000).flat_map(|days| daily::word(ENGLISH, DAY.plus(days)).unwrap().bytes());
    assert_eq!(
        letters.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        3_897_210_872
    );
}

#[test]
fn the_schedule_repeats_nothing_for_two_years_never_runs_out_and_stays_in_the_list() {
    let words: BTreeSet<_> = daily::LEVEL.words().into_iter().collect();
    for start in [Day::new(1999, 1, 1), DAY, DAY.plus(400), Day::new(2500, 1, 1)] {
        let two_years: BTreeSet<_> =
            (0..731).map(|days| daily::word(ENGLISH, start.plus(days)).unwrap()).collect();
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
        assert_eq!(Day::from_iso(&date.to_string()), Some(day));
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
    let result = DailyResult::Won { misses: 1, hinted: false };
    assert_eq!(game.results().on(DAY), Some(Played { result, is_late: false }));
    assert_eq!(game.results().tally().played(), 1);
    play_and_win(&mut game, DAY.plus(1));
    assert_eq!(streak_after(&game, 1), 2);
}

#[test]
fn a_clock_set_back_replays_nothing_and_erases_nothing() {
    let mut game = with_wins([0, 2]);
    game.open(DAY);
    assert!(!game.is_open());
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
        (game.unfinished(today), streak_after(&game, days), game.streak_at_stake(today))
    };
    assert_eq!([0, 1, 7].map(on), [(None, 2, 0), (Some(DAY), 2, 2), (Some(DAY), 0, 0)]);
    game.skip_to(DAY.plus(7));
    assert_eq!((game.day(), game.results().on(DAY)), (Some(DAY.plus(7)), None));
    assert!(reloaded(&game).is_begun(DAY));
}

/// A save with wins on these days, counted from [`DAY`].
fn saved_wins(days: impl IntoIterator<Item = i32>) -> Keeper<Shared> {
    let (_, mut keeper) = holding(Storage::default());
    keeper.change(&mut Daily::default(), |game| *game = with_wins(days));
    keeper
}

/// Acts on one date's table, and gives it back as the save then has it.
fn on_date(keeper: &mut Keeper<Shared>, days: i32, act: impl FnOnce(&mut Daily)) -> Daily {
    keeper.change(&mut Daily::on(ENGLISH, DAY.plus(days)), act);
    Keeper::new(keeper.slot().clone()).open(&Daily::on(ENGLISH, DAY.plus(days)))
}

#[test]
fn a_late_daily_neither_mends_nor_breaks_the_streak() {
    let mut keeper = saved_wins([-5, -4, -2, -1]);
    on_date(&mut keeper, -3, |game| win_on(game, DAY));
    let game = on_date(&mut keeper, -6, |game| miss_on(game, 8, DAY));
    let record = game.record(DAY);
    assert_eq!((record.streak.current, record.streak.best, record.tally.played()), (2, 2, 6));
    assert_eq!((game.is_late(DAY), game.streak(DAY)), (true, None));
    let is_late = |days| game.results().on(DAY.plus(days)).unwrap().is_late;
    assert_eq!([-6, -4, -3].map(is_late), [true, false, true]);
}

#[test]
fn any_number_of_dates_stay_open_beside_todays_and_each_plays_once() {
    let mut keeper = saved_wins([]);
    for days in -40..=0 {
        on_date(&mut keeper, days, |game| miss_on(game, 1, DAY));
    }
    keeper.change(&mut Daily::default(), |game| play_and_win(game, DAY));
    for days in -40..=0 {
        let game = on_date(&mut keeper, days, |game| win_on(game, DAY));
        let result = game.results().on(DAY.plus(days)).unwrap().result;
        assert_eq!(result, DailyResult::Won { misses: 1, hinted: false });
    }
    let oldest = on_date(&mut keeper, -40, |_| {});
    assert_eq!((oldest.round(), oldest.record(DAY).tally.played()), (None, 41));
    assert!(keeper.to_text().len() < 4000);
}

#[test]
fn looking_at_a_date_writes_nothing() {
    let mut keeper = saved_wins([0]);
    let before = keeper.to_text();
    assert!(on_date(&mut keeper, -9, |game| game.open(DAY)).is_open());
    assert_eq!(keeper.to_text(), before);
}

#[test]
fn a_round_is_on_time_if_it_has_a_guess_on_its_date_and_ends_by_the_next() {
    for (first, last, is_late) in [(0, 1, false), (0, 2, true), (1, 1, true), (1, 0, false)] {
        let mut keeper = saved_wins([]);
        on_date(&mut keeper, 0, |game| miss_on(game, 1, DAY.plus(first)));
        let game = on_date(&mut keeper, 0, |game| win_on(game, DAY.plus(last)));
        assert_eq!(game.results().on(DAY).unwrap().is_late, is_late, "{first} {last}");
    }
}

#[test]
fn the_dates_from_number_1_to_today_are_open_and_so_is_one_begun_further_east() {
    let game = with_wins([1]);
    let check = |day| game.check(day, DAY);
    assert_eq!([daily::FIRST_DAY, DAY, DAY.plus(1)].map(check), [Ok(()); 3]);
    assert_eq!(check(daily::FIRST_DAY.plus(-1)), Err(Closed::BeforeTheFirst));
    assert_eq!(check(DAY.plus(2)), Err(Closed::NotYet));
}

#[test]
fn a_streak_that_a_missed_day_ended_is_mentioned_once() {
    let mut game = with_wins(0..3);
    assert_eq!([2, 3, 4].map(|days| game.take_lapse(DAY.plus(days))), [None, None, Some(3)]);
    assert_eq!(reloaded(&game).take_lapse(DAY.plus(5)), None);

    let mut held = with_wins(0..3);
    held.open(DAY.plus(3));
    miss_on(&mut held, 1, DAY.plus(3));
    assert_eq!([4, 5].map(|days| held.take_lapse(DAY.plus(days))), [None, Some(3)]);

    let mut lost = with_wins(0..3);
    lost.open(DAY.plus(3));
    miss_on(&mut lost, 8, DAY.plus(3));
    assert_eq!(lost.take_lapse(DAY.plus(9)), None);
}

#[test]
fn the_quick_look_at_a_date_agrees_with_the_results() {
    let mut keeper = saved_wins([0, 2, 30]);
    let game = on_date(&mut keeper, -3, |game| win_on(game, DAY));
    for day in (-5..35).map(|days| DAY.plus(days)) {
        assert_eq!(is_unplayed(&keeper, ENGLISH, day), game.results().on(day).is_none());
    }
}

#[test]
fn a_dated_link_is_read_with_whatever_followed_it() {
    let date = |link| fragment_of(link).map(date_in);
    for link in ["a/daily#2027-03-14", "a/daily/#2027-03-14).", " a/daily.html#2027-03-14%22"] {
        assert_eq!(date(link), Some(Ok(Some(DAY))), "{link}");
    }
    for link in ["a/daily#2027-02-29", "a/daily#2027-3-14", "a/daily#2027-13-01", "a/daily#20"] {
        assert_eq!(date(link), Some(Err(NotADate)), "{link}");
    }
    assert_eq!(
        ["a/daily#top", "a/daily", "a/#1abc"].map(date),
        [Some(Ok(None)), Some(Ok(None)), None]
    );
}

#[test]
fn what_is_shared_has_the_number_par_and_streak_and_a_dated_link() {
    let mut keeper = saved_wins([-1, 0]);
    let line = |game: Daily| crate::text::share::daily(&game, DAY, "https://example.com/");
    assert_eq!(
        line(on_date(&mut keeper, 0, |_| {})),
        "Decrypt Daily #104 🟩🟩🟩🟩🟩 won with 0 misses, par 7, streak 2\nhttps://example.com/daily#2027-03-14"
    );
    assert!(
        line(on_date(&mut keeper, -4, |game| win_on(game, DAY)))
            .starts_with("Decrypt Daily #100 (late) ")
    );
}
