use crate::rules::Outcome;
use crate::rules::word::{
    Event, Keyboard, Letter, Level, Move, PICTURE_STROKES, Refusal, Secret, SecretError,
    strokes_drawn,
};
use crate::text as say;
use proptest::prelude::*;

use super::support::*;

#[test]
fn a_right_letter_shows_in_every_place_and_costs_nothing() {
    let mut round = decrypt_round("apple", Level::Medium);
    let event = type_in(&mut round, " P ").unwrap();
    assert_eq!((mask(&round).as_str(), round.attempts_left()), ("_pp__", 8));
    assert_eq!(say::word::event(&round, event), "P is letters 2 and 3.");
    assert_eq!(say::word::board(&round.tiles(), ENGLISH), "Blank, P, P, blank, blank.");
}

#[test]
fn only_a_new_wrong_letter_costs_an_attempt() {
    let mut round = decrypt_round("house", Level::Medium);
    let z = Letter::new('z').unwrap();
    assert_eq!(type_in(&mut round, "z"), Ok(Event::Miss(z)));
    let no_key = Refusal::NoSuchKey(Keyboard::LATIN);
    for (typed, refusal) in [
        ("Z", Refusal::AlreadyTried(z)),
        ("1", no_key),
        ("?", no_key),
        ("ф", no_key),
        ("123", no_key),
        (" ", Refusal::Empty),
        ("house", Refusal::SeveralLetters),
    ] {
        assert_eq!(type_in(&mut round, typed), Err(refusal), "{typed}");
    }
    assert_eq!((round.attempts_left(), round.turns()), (7, 1));
}

#[test]
fn each_level_is_lost_on_its_last_attempt_and_then_shows_the_word() {
    for (level, attempts) in [(Level::Easy, 10), (Level::Medium, 8), (Level::Hard, 5)] {
        let mut round = decrypt_round("house", level);
        guess(&mut round, &"abcdfgijk"[..attempts - 1]);
        assert_eq!(round.outcome(), None);
        guess(&mut round, "z");
        assert_eq!((round.outcome(), mask(&round).as_str()), (Some(Outcome::Lost), "house"));
        assert_eq!(round.play(letter('h')), Err(Refusal::RoundOver));
    }
}

#[test]
fn punctuation_is_given_and_accents_are_found_by_their_base_letter() {
    let list = list_of(&["flip-flop", "péremption", "r2 d2's", "ọ\u{300}rọ"]);
    let mut flip_flop = list.round(0).unwrap();
    assert_eq!(mask(&flip_flop), "____-____");
    guess(&mut flip_flop, "FLIPO");
    assert_eq!(flip_flop.outcome(), Some(Outcome::Won));
    let mut accented = list.round(1).unwrap();
    guess(&mut accented, "E");
    assert_eq!(mask(&accented), "_é_e______");
    assert_eq!(mask(&list.round(2).unwrap()), "_2 _2'_");
    assert_eq!(mask(&list.round(3).unwrap()), "___");
}

#[test]
fn the_whole_word_may_be_guessed_once_after_each_right_letter() {
    let mut round = list_of(&["crème brûlée"]).round(0).unwrap();
    assert_eq!(type_in(&mut round, "creme brulee"), Err(Refusal::SeveralLetters));
    guess(&mut round, "e");
    assert_eq!(type_in(&mut round, "cream"), Ok(Event::WrongWord));
    assert_eq!((round.attempts_left(), round.misses().len(), round.turns()), (5, 0, 2));
    assert_eq!(type_in(&mut round, "creme brulee"), Err(Refusal::SeveralLetters));
    guess(&mut round, "rz");
    assert!(!round.offers_word_guess());
    guess(&mut round, "b");
    round.play(Move::Hint).unwrap();
    assert_eq!(type_in(&mut round, " CRE\u{300}ME-Brulee "), Ok(Event::RightWord));
    assert_eq!(
        [say::word::headline(&round), say::word::facts(&round, None, None)].join(" "),
        "You got it! The word was “crème brûlée”. 6 turns used, 4 lives left, 1 error."
    );
}

#[test]
fn other_letters_get_keys_that_do_not_give_the_word_away() {
    let list = list_of(&["straße", "smør", "apple", "λόγος", "чайник", "їжак"]);
    let keys = |index| list.round(index).unwrap().rules().keyboard();
    assert_eq!([keys(0), keys(1)], [keys(2), keys(2)]);
    assert_eq!(keys(4), keys(5));
    assert_eq!([0, 3, 4].map(|index| keys(index).rows().concat().len()), [33, 24, 38]);
    assert_eq!(Letter::new('ς'), Letter::new('Σ'));
    assert_ne!(Letter::new('й'), Letter::new('и'));
}

#[test]
fn every_letter_that_a_list_accepts_can_be_won_with_its_keys() {
    let letters = ('\0'..'\u{3000}').filter(|&character| Letter::new(character).is_some());
    assert!(letters.clone().count() > 900);
    for character in letters {
        let round = list_of(&[&character.to_string()]).round(0).unwrap();
        let wins =
            |key: &Letter| type_in(&mut round.clone(), &key.to_string()) == Ok(Event::Hit(*key));
        assert_eq!(
            round.rules().keyboard().rows().concat().into_iter().filter(wins).count(),
            1,
            "{character}"
        );
    }
}

#[test]
fn a_secret_that_could_not_be_won_is_refused() {
    assert_eq!(Secret::new("1984"), Err(SecretError::NoLetters));
    assert_eq!(Secret::new("a猫"), Err(SecretError::NoKeyFor('猫')));
    assert_eq!(Secret::new("a\u{1b}"), Err(SecretError::NoKeyFor('\u{1b}')));
    assert_eq!(Secret::new(&"a".repeat(61)), Err(SecretError::TooLong));
}

#[test]
fn every_miss_adds_to_the_picture_and_the_last_completes_it() {
    for lives in 1..=12 {
        let drawn: Vec<_> = (0..=lives).rev().map(|left| strokes_drawn(left, lives)).collect();
        assert!(drawn.is_sorted_by(|before, after| before < after));
        assert_eq!((drawn[0], drawn[usize::from(lives)]), (0, PICTURE_STROKES));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_round_agrees_with_a_plain_model(word in "[a-h]{5}", typed in "[a-mA-M1?]{0,30}") {
        let mut round = decrypt_round(&word, Level::Hard);
        let mut tried = String::new();
        for character in typed.to_lowercase().chars() {
            let misses = tried.chars().filter(|&c| !word.contains(c)).count();
            let is_over = misses == 5 || word.chars().all(|c| tried.contains(c));
            prop_assert_eq!(round.outcome().is_some(), is_over);
            prop_assert_eq!(usize::from(round.attempts_left()), 5 - misses);
            let counts = !is_over && character.is_alphabetic() && !tried.contains(character);
            prop_assert_eq!(type_in(&mut round, &character.to_string()).is_ok(), counts);
            tried.extend(counts.then_some(character));
        }
    }
}
