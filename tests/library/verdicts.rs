use proptest::prelude::*;

use super::support::*;
use crate::rules::word::{Level, Verdict, solve};
use crate::text::{debrief, verdict};

/// The words that look as `word` does once `tried` have been.
fn fitting(word: &str, level: Level, tried: &[char]) -> Vec<&'static str> {
    let seen = |word: &str| word.replace(|c| !tried.contains(&c), "_");
    level.words().into_iter().filter(|other| seen(other) == seen(word)).collect()
}

#[test]
fn each_kind_of_round_has_its_own_line() {
    for case in include_str!("../fixtures/verdicts.txt").lines() {
        let [word, level, moves, line] = case.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let round = played(word, Level::named(level).unwrap(), moves);
        assert_eq!(verdict::line(&Verdict::of(&round).unwrap()), line, "{word} {moves}");
    }
}

#[test]
fn the_solvers_own_play_is_on_par_with_full_skill_however_its_luck_ran() {
    let words = Level::Medium.words();
    for word in words.iter().step_by(7) {
        let round = solve(&decrypt_round(word, Level::Medium), &words);
        let Verdict { misses, debrief, .. } = Verdict::of(&round).unwrap();
        assert_eq!(
            (debrief.skill(), debrief.par(), debrief.is_under_par),
            (Some(100), misses, false)
        );
    }
}

#[test]
fn a_guess_earns_the_same_whether_it_hits_or_misses() {
    let skill = |word| Verdict::of(&played(word, Level::Medium, "k.")).unwrap().debrief.skill();
    assert_eq!(skill("knife"), skill("house"));
}

#[test]
fn a_round_of_nothing_but_hints_has_no_skill_and_an_unlisted_word_no_verdict() {
    let verdict = Verdict::of(&played("house", Level::Medium, "?h?o?u?s?e")).unwrap();
    assert_eq!((verdict.debrief.skill(), verdict.debrief.is_under_par), (None, false));
    assert_eq!(Verdict::of(&played("xylyl", Level::Medium, "xyl")), None);
}

fn debrief(word: &str, moves: &str) -> (Vec<String>, Vec<String>) {
    let round = played(word, Level::Hard, moves);
    let chart = debrief::of_word(&round, &Verdict::of(&round).unwrap().debrief);
    let rows = chart.rows.iter().map(|row| format!("{} {}", row.label, row.cells[0]));
    (rows.collect(), chart.notes)
}

#[test]
fn the_debrief_counts_after_each_guess_marks_the_deepest_cut_and_folds_the_forced_guesses() {
    let left = |tried: &str| fitting("exile", Level::Hard, &Vec::from_iter(tried.chars())).len();
    let (rows, notes) = debrief("exile", "exizl");
    assert_eq!(["e", "ex", "exi"].map(left), [11, 2, 1]);
    assert_eq!(rows, ["Start 1,154", "E hit ★ 11", "X hit 2", "I hit 1"]);
    assert_eq!(
        notes[..2],
        ["★ E mattered most: it cut 1,154 words to 11.", "With one word left: Z miss, L hit."]
    );
}

#[test]
fn after_a_loss_the_debrief_marks_the_costliest_miss() {
    let (rows, notes) = debrief("creed", "aqtsi");
    assert!(
        rows[2].starts_with("Q miss ★") && notes[0].starts_with("★ Q mattered most: its chance")
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn skill_and_the_words_that_fitted_match_brute_force(
        word in prop::sample::select(Level::Easy.words()),
        common in Just(Vec::from_iter("earotlisnuchdp".chars())).prop_shuffle(),
        hinted in prop::collection::vec(0..12usize, 0..3),
    ) {
        let order = Vec::from_iter(common.into_iter().chain("bfgjkmqvwxyz".chars()));
        let with_hint = |(turn, c)| if hinted.contains(&turn) { format!("?{c}") } else { format!("{c}") };
        let round = played(word, Level::Easy, &order.iter().enumerate().map(with_hint).collect::<String>());
        let mut shares = Vec::new();
        for turn in (0..round.turns()).filter(|turn| !hinted.contains(turn)) {
            let possible = fitting(word, Level::Easy, &order[..turn]);
            let having = |c: &char| possible.iter().filter(|other| other.contains(*c)).count();
            let best = order[turn..].iter().map(having).max().unwrap();
            shares.extend((possible.len() > 1).then(|| having(&order[turn]) as f64 / best as f64));
        }
        let verdict = Verdict::of(&round).unwrap();
        let exact = 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
        prop_assert!((f64::from(verdict.debrief.skill().unwrap()) - exact).abs() <= 0.501);

        let is_coin_flip = verdict::line(&verdict).contains("50/50");
        let at_the_end = fitting(word, Level::Easy, &order[..round.turns() - usize::from(is_coin_flip)]);
        prop_assert_eq!(verdict.fitting, if round.attempts_left() == 0 { at_the_end } else { Vec::new() });
    }
}
