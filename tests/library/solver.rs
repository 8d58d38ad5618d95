use crate::rules::Outcome;
use crate::rules::word::{Debrief, Level, Move, Odds, hint};
use proptest::prelude::*;

use super::support::*;

#[test]
fn following_the_hints_wins_every_word_of_every_level() {
    for level in Level::ALL {
        let words = level.words();
        for word in &words {
            let mut round = decrypt_round(word, level);
            while let Some(odds) = hint(&round, &words) {
                round.play(Move::Letter(odds.letter)).unwrap();
            }
            assert_eq!(round.outcome(), Some(Outcome::Won), "{word} on {level:?}");
        }
    }
}

#[test]
fn a_hint_depends_on_the_board_and_not_on_the_secret() {
    let words = Level::Medium.words();
    let hints = ["batch", "catch", "match", "watch"].map(|word| {
        let mut round = decrypt_round(word, Level::Medium);
        guess(&mut round, "ae");
        hint(&round, &words).unwrap()
    });
    assert_eq!(hints, [hints[0]; 4]);
}

#[test]
fn a_word_outside_the_lists_has_no_hint_or_debrief() {
    let (words, mut round) = (Level::Medium.words(), decrypt_round("xylyl", Level::Medium));
    assert_eq!(hint(&round, &words), None);
    guess(&mut round, "xyl");
    assert_eq!(Debrief::of(&round, &words), None);
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    let Move::Letter(letter) = letter('e') else { unreachable!() };
    let chance =
        |with_letter| crate::text::debrief::chance(Odds { letter, with_letter, possible: 1000 });
    assert_eq!([0, 1, 505, 999, 1000].map(chance), ["0%", "1%", "51%", "99%", "100%"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_debrief_matches_brute_force(
        word in prop::sample::select(Level::Medium.words()),
        order in Just(Vec::from_iter('a'..='z')).prop_shuffle(),
    ) {
        let (words, mut round) = (Level::Medium.words(), decrypt_round(word, Level::Medium));
        let played = order.iter().filter(|&&character| round.play(letter(character)).is_ok()).count();
        let debrief = Debrief::of(&round, &words).unwrap();
        prop_assert_eq!(debrief.steps.len(), played);
        for (turn, step) in debrief.steps.iter().enumerate() {
            let seen = |word: &str| word.replace(|c| !order[..turn].contains(&c), "_");
            let possible: Vec<_> = words.iter().filter(|other| seen(other) == seen(word)).collect();
            let having = |c: char| possible.iter().filter(|other| other.contains(c)).count();
            prop_assert_eq!((step.played.possible, step.played.with_letter), (possible.len(), having(order[turn])));
            let after = |word: &str| word.replace(|c| !order[..=turn].contains(&c), "_");
            prop_assert_eq!(step.left, words.iter().filter(|other| after(other) == after(word)).count());
            prop_assert_eq!(step.hit, word.contains(order[turn]));
            let best = order[turn..].iter().map(|&c| having(c)).max().unwrap();
            prop_assert_eq!((step.likeliest.with_letter, having(step.likeliest.letter.as_char().to_ascii_lowercase())), (best, best));
        }
        prop_assert_eq!(debrief.solver.outcome(), Some(Outcome::Won));
        // The solver, too, always plays a letter that the most of its possible words have.
        let solved: Vec<char> = debrief.solver.tried().iter().map(|it| it.as_char().to_ascii_lowercase()).collect();
        for (turn, &chosen) in solved.iter().enumerate() {
            let seen = |word: &str| word.replace(|c| !solved[..turn].contains(&c), "_");
            let possible: Vec<_> = words.iter().filter(|other| seen(other) == seen(word)).collect();
            let having = |c: char| possible.iter().filter(|other| other.contains(c)).count();
            prop_assert_eq!(Some(having(chosen)), ('a'..='z').filter(|c| !solved[..turn].contains(c)).map(having).max());
        }
    }
}
