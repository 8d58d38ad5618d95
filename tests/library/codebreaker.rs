use std::collections::BTreeSet;

use proptest::prelude::*;

use super::support::*;
use crate::play::mastermind::Warner;
use crate::rules::mastermind::{Board, Code, Codebreaker, Hint, Position, Round};
use crate::text::mastermind as said;

/// The most guesses for a code, and the total over all.
fn worst_and_total(board: Board) -> (usize, usize) {
    let broken = Codebreaker::of(board).play_every_code();
    assert_eq!(broken.iter().sum::<usize>(), board.count());
    (broken.len(), broken.iter().zip(1..).map(|(codes, guesses)| codes * guesses).sum())
}

#[test]
fn it_breaks_every_code_of_each_preset_within_its_figures() {
    let figures = Board::PRESETS.map(worst_and_total);
    assert_eq!(figures, [(5, 5626), (7, 179_013), (7, 26_274)]);
    assert_eq!(
        Board::PRESETS.map(Codebreaker::most_guesses),
        figures.map(|(worst, _)| Some(worst))
    );
}

#[test]
fn ten_rows_are_enough_on_any_board() {
    for board in Board::all() {
        let secret = board.numbered(board.count() * 5 / 7);
        let rows = Vec::from_iter(Codebreaker::of(board).rows_against(secret).take(10));
        assert_eq!(rows.last().unwrap().guess, secret, "{board:?}");
        assert!(rows.iter().all(|row| board.read(&row.guess.to_string()).is_ok()));
    }
}

const WASTED: [&str; 9] = ["RRRR", "OOOO", "YYYY", "RRYY", "OOYY", "OORR", "RORY", "ORRY", "RROY"];

fn hinted_after(secret: &str, guesses: &[&str]) -> (Round, Option<Hint>) {
    let round = broken(Board::CLASSIC, secret, &(guesses.join(" ") + " ?"));
    (round.clone(), round.hint(Codebreaker::of(Board::CLASSIC)))
}

#[test]
fn the_hint_for_the_last_row_can_win() {
    for secret in Board::CLASSIC.codes() {
        let (round, hint) = hinted_after(&secret.to_string(), &WASTED);
        assert!(hint.is_none_or(|hint| round.ruled_out_by(hint.guess).is_none()));
    }
    let hint = hinted_after("RROB", &WASTED).1.unwrap();
    assert_eq!(said::hint(hint), "Try RROG: it is one of the 3 codes that fit.");
}

#[test]
fn with_two_rows_left_no_guess_wins_more_codes_than_the_hint() {
    for secret in ["RROB", "GBVG", "VOGY"] {
        let (round, hint) = hinted_after(secret, &WASTED[..8]);
        let possible = Position::new(Board::CLASSIC, &round.rows()).possible;
        let wins = |guess: Code| {
            let clues = possible.iter().map(|code| by_hand(&guess.to_string(), &code.to_string()));
            BTreeSet::from_iter(clues.map(|clue| (clue.black, clue.white))).len()
        };
        assert_eq!(
            Some(wins(hint.unwrap().guess)),
            Board::CLASSIC.codes().into_iter().map(wins).max()
        );
    }
}

#[test]
fn warnings_never_object_to_the_hint() {
    let (round, hint) = hinted_after("RROB", &["RRRR", "OOOO", "YYYY", "RROY"]);
    let hinted = hint.unwrap().guess;
    assert!(round.ruled_out_by(hinted).is_some());
    let objection = |guess| Warner::default().check(&round, guess, hint);
    assert_eq!((objection(hinted), objection(code("VVVV"))), (None, Some(0)));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_hint_matches_brute_force(
        board in prop::sample::select(Vec::from_iter(Board::all().filter(|it| it.count() < 8000))),
        numbers in prop::collection::vec(0..8000_usize, 2..5),
    ) {
        let codes = Vec::from_iter(numbers.iter().map(|&it| board.numbered(it).to_string()));
        let (secret, guesses) = codes.split_first().unwrap();
        let round = broken(board, secret, &(guesses.join(" ") + " ?"));
        prop_assume!(round.outcome().is_none());
        let mut possible = Vec::from_iter(board.codes().iter().map(Code::to_string));
        possible.retain(|other| guesses.iter().all(|it| by_hand(it, other) == by_hand(it, secret)));
        let hint = round.hint(Codebreaker::of(board)).unwrap();
        let clues = Vec::from_iter(possible.iter().map(|it| by_hand(&hint.guess.to_string(), it)));
        let worst = clues.iter().map(|one| clues.iter().filter(|other| *other == one).count()).max();
        prop_assert_eq!((hint.possible, Some(hint.worst_case)), (possible.len(), worst));
    }
}
