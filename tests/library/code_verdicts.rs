//! Mastermind's par, skill and debrief.

use proptest::prelude::*;

use super::support::*;
use crate::play::Shuffle;
use crate::play::mastermind::{Breaker, CodeHost};
use crate::rules::mastermind::{Board, Code, Codebreaker, Move, Verdict};
use crate::text::{debrief, mastermind as said};

fn classic(secret: &str, moves: &str) -> Verdict {
    Verdict::of(&broken(Board::CLASSIC, secret, moves))
}

#[test]
fn the_codebreakers_own_round_is_on_par_with_full_skill_on_any_board() {
    for board in Board::PRESETS.into_iter().chain(["3x4u", "5x9"].map(board)) {
        let secret = board.numbered(board.count() * 5 / 7);
        let rows = Codebreaker::of(board).rows_against(secret).map(|row| row.guess.to_string());
        let rows = Vec::from_iter(rows);
        let verdict = Verdict::of(&broken(board, &secret.to_string(), &rows.join(" ")));
        assert_eq!(
            said::verdict(&verdict),
            format!("Right on par! Par {}. Skill 100.", rows.len())
        );
    }
}

#[test]
fn luck_moves_the_rows_and_never_the_skill() {
    // On average RRRR leaves 511.98 codes, and RROY 185.27.
    assert_eq!(
        said::verdict(&classic("RRRR", "RRRR")),
        "Under par, with luck on your side! Par 4. Skill 36."
    );
    assert_eq!(classic("VBGY", "RRRR .").skill(), Some(36));
    assert!(said::verdict(&classic("GGBV", "GGBV")).starts_with("You beat par!"));
    assert!(said::verdict(&classic("RROY", "BBBB RRRR RROY")).starts_with("2 over par. Par 1."));
}

#[test]
fn a_guess_after_a_hint_has_no_skill_and_a_hinted_win_beats_no_par() {
    let verdict = classic("VBGY", "? VBGY");
    assert_eq!((verdict.skill(), verdict.is_under_par()), (None, false));
    assert_eq!(
        classic("VBGY", "? RROY RRRR .").reviews.iter().filter_map(|it| it.skill).count(),
        1
    );
}

#[test]
fn the_debrief_sets_each_row_beside_the_best_guess() {
    let chart = debrief::of_code(&classic("RROY", "BBBB RROY"));
    assert_eq!(chart.headings, ["Guess", "Codes left after it", "Best guess", "Would leave"]);
    assert_eq!(chart.rows[1].cells, ["625", "RROY", "wins"]);
    assert_eq!(chart.rows[2].cells[0], "wins");
    assert_eq!(chart.notes.last().unwrap(), "The codebreaker played RROY.");
}

#[test]
fn a_verdict_is_counted_once_and_only_for_its_own_round() {
    let mut game = Breaker::default();
    game.deal(Shuffle::Random(1));
    game.play(Move::Guess(game.round().unwrap().secret())).unwrap();
    let verdict = Verdict::of(game.round().unwrap());
    game.rate(&classic("RRRR", "OOOO ."));
    for _ in 0..2 {
        game = reloaded(&game);
        game.rate(&verdict);
    }
    let rating = game.record(Board::CLASSIC).rating;
    assert_eq!(
        (rating.rated, rating.under_par, rating.skills),
        (1, 1, vec![verdict.skill().unwrap()])
    );
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_counts_match_brute_force(secret in "[ROYGBV]{4}", guesses in prop::collection::vec("[ROYGBV]{4}", 1..4)) {
        let verdict = classic(&secret, &(guesses.join(" ") + " ."));
        let mut possible = Vec::from_iter(Board::CLASSIC.codes().iter().map(Code::to_string));
        for (review, guess) in verdict.reviews.iter().zip(&guesses) {
            let left_by = |guess: &str| {
                Vec::from_iter(possible.iter().filter(|it| by_hand(guess, it) == by_hand(guess, &secret)).cloned())
            };
            if let Some((best, left)) = review.better {
                prop_assert_eq!(left, left_by(&best.to_string()).len());
            }
            prop_assert_eq!(review.better.is_none(), review.skill == Some(100));
            possible = left_by(guess);
            prop_assert_eq!(review.left, possible.len());
        }
    }
}
