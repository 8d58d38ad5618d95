//! One code fits.

use std::collections::BTreeSet;

use super::support::*;
use crate::play::Shuffle;
use crate::play::logic::{Logic, Pick};
use crate::rules::calendar::Day;
use crate::rules::logic::{Grade, Order, Riddle};
use crate::rules::mastermind::{Board, Code, Row};
use crate::text::logic as said;

fn made(board: Board, grade: Grade, seed: u64) -> Riddle {
    Order { board, grade, seed }.drafts().last().unwrap()
}

/// Tries every code: one breaks no row, and each row is the only one that some code breaks.
fn assert_sound(riddle: &Riddle, codes: &[Code]) {
    let (rows, mut fits, mut needed) = (riddle.rows(), Vec::new(), BTreeSet::new());
    for &code in codes {
        let mut broken =
            (0..rows.len()).filter(|&it| rows[it].guess.against(code) != rows[it].clue);
        match (broken.next(), broken.next()) {
            (None, _) => fits.push(code),
            (Some(only), None) => _ = needed.insert(only),
            _ => {}
        }
    }
    assert_eq!((fits, needed.len()), (vec![riddle.code], rows.len()), "{riddle:?}");
    assert!(!riddle.guesses.contains(&riddle.code) && rows.len() <= 8, "{riddle:?}");
}

#[test]
fn over_3000_seeds_exactly_one_code_fits_no_row_is_redundant_and_the_grade_is_as_asked() {
    let codes = Board::CLASSIC.codes();
    for seed in 0..3000 {
        let grade = Grade::ALL[[0, 1, 0, 1, 2][seed as usize % 5]];
        let riddle = made(Board::CLASSIC, grade, seed);
        assert_sound(&riddle, &codes);
        assert_eq!(riddle.grade, grade);
    }
}

#[test]
fn every_board_has_sound_puzzles_and_each_preset_has_every_grade() {
    for board in Board::all() {
        for grade in Grade::ALL {
            let riddle = made(board, grade, 1);
            assert_sound(&riddle, &board.codes());
            assert!(riddle.grade == grade || !Board::PRESETS.contains(&board));
        }
    }
}

/// Whether notes and so many rows at a time find the code. The notes are sets, and the codes text.
fn yields_to(rows: &[Row], at_a_time: u32) -> bool {
    let facts = |code: &str| {
        let count = |colour| code.matches(colour).count();
        let counts = "ROYGBV".chars().flat_map(|colour| {
            let at_least = (1..=count(colour)).map(move |n| (10 + n, colour));
            at_least.chain((count(colour)..4).map(move |n| (20 + n, colour)))
        });
        BTreeSet::from_iter(code.chars().enumerate().chain(counts))
    };
    let mut left =
        Vec::from_iter(Board::CLASSIC.codes().iter().map(|&it| (it, facts(&it.to_string()))));
    loop {
        let before = left.len();
        for chosen in (0..1_u32 << rows.len()).filter(|set| set.count_ones() == at_a_time) {
            let fits =
                |code| (0..rows.len()).all(|it| chosen >> it & 1 == 0 || rows[it].allows(code));
            let seen = left.iter().filter(|(code, _)| fits(*code)).flat_map(|(_, facts)| facts);
            let possible = BTreeSet::from_iter(seen.copied());
            left.retain(|(_, facts)| facts.is_subset(&possible));
        }
        if left.len() == before {
            return before == 1;
        }
    }
}

#[test]
fn a_grade_is_how_many_rows_must_be_held_in_mind_at_once() {
    for seed in 0..20 {
        let needs =
            |grade| [1, 2].map(|rows| yields_to(&made(Board::CLASSIC, grade, seed).rows(), rows));
        assert_eq!(Grade::ALL.map(needs), [[true, true], [false, true], [false, false]]);
    }
}

#[test]
fn the_daily_puzzles_never_change() {
    let line = |day: Day| {
        let riddle = Order::daily(day).drafts().last().unwrap();
        format!("{} {} {} {:?}\n", day.iso(), riddle.grade.key(), riddle.code, riddle.guesses)
    };
    let days = (0..7).chain([100, 1000, 10_000]).map(|days| Day::new(2026, 12, 21).plus(days));
    assert_eq!(String::from_iter(days.map(line)), include_str!("../fixtures/logic-days.txt"));
}

fn lay_out(game: &mut Logic) -> Riddle {
    if let Some(order) = game.order(Board::CLASSIC, Shuffle::Random(7)) {
        game.lay_out(order.drafts().last().unwrap());
    }
    *game = reloaded(game);
    game.solving().unwrap().riddle().clone()
}

fn opened_on(day: Day, game: &mut Logic) -> Riddle {
    game.open(day, Board::CLASSIC);
    lay_out(game)
}

#[test]
fn a_wrong_answer_is_shown_the_row_that_it_breaks_and_a_result_counts_once() {
    let mut game = Logic::default();
    let riddle = opened_on(DAY, &mut game);
    let wrong = riddle.guesses[0];
    game.answer(wrong);
    game.answer(wrong);
    assert_eq!(
        said::standing(&game),
        format!("{wrong} breaks row 1: it gives 4 in place and 0 misplaced. 9 tries left.")
    );
    game.answer(riddle.code);
    game.answer(riddle.code);
    game.give_up();
    let record = game.record();
    assert_eq!((record.streak.current, record.tally.played(), record.tally.won_at(1)), (1, 1, 1));
    assert!(
        said::share(&game, "https://example.com")
            .unwrap()
            .ends_with("2 tries\nhttps://example.com/logic")
    );
}

#[test]
fn a_day_has_one_puzzle_and_a_begun_one_outlasts_midnight_and_a_look_at_another() {
    let mut game = Logic::default();
    let first = opened_on(DAY, &mut game);
    game.answer(first.guesses[0]);
    game.choose(Pick::Graded(Grade::Easy), DAY);
    assert_ne!(lay_out(&mut game), first);
    game.choose(Pick::Daily, DAY.plus(1));
    assert_eq!(opened_on(DAY.plus(1), &mut game), first);

    game.answer(first.code);
    game.go_on(DAY.plus(1));
    let second = lay_out(&mut game);
    assert_eq!(Some(&second), Order::daily(DAY.plus(1)).drafts().last().as_ref());
    game.give_up();
    for day in [DAY.plus(1), DAY] {
        assert_eq!(opened_on(day, &mut game), second);
        assert!(!game.solving().unwrap().is_open());
    }
    game.go_on(DAY.plus(1));
    assert_eq!((game.pick(), game.record().streak.ended), (Pick::Graded(second.grade), 1));
}

#[test]
fn a_board_too_small_for_a_grade_says_so() {
    let mut game = Logic::default();
    game.choose(Pick::Graded(Grade::Hard), DAY);
    game.lay_out(made(board("3x4u"), Grade::Hard, 1));
    assert!(said::standing(&game).starts_with("The nearest that this board gave is Easy."));
}
