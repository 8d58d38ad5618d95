use proptest::prelude::*;

use super::support::*;
use crate::play::Shuffle;
use crate::play::spelling::{Practice, SpellingHost};
use crate::rules::language::Language;
use crate::rules::list::{Entry, List};
use crate::rules::spelling::{self, Mark, key_rows, language_of_clues, spelling_of};
use crate::rules::word::{Mask, Move};

/// `[x/y]` is x for y, `[/y]` a missing y and `[x/]` an extra x.
fn marked(setup: &str, word: &str, answer: &str) -> String {
    let list = set_up(setup, &[word]);
    let write = |mark: &Mark| match (mark, mark.letters()) {
        (Mark::Right(letter), _) => letter.to_string(),
        (_, (typed, wanted)) => {
            format!("[{}/{}]", String::from_iter(typed), String::from_iter(wanted))
        }
    };
    spelling::mark(&list, &list.entries()[0], answer).0.iter().map(write).collect()
}

#[test]
fn an_answer_is_marked_letter_by_letter() {
    for (setup, word, answer, expected) in [
        ("", "because", "becuse", "bec[/a]use"),
        ("", "because", "becoz", "bec[o/a][z/u][/s][/e]"),
        ("", "until", "untill", "until[l/]"),
        ("", "friend", "freind", "fr[e/i][i/e]nd"),
        ("", "necessary", "ecessary", "[/n]ecessary"),
        ("", "café", "cafe", "caf[e/é]"),
        ("", "café", "cafe\u{301}", "café"),
        ("", "ice cream", " ICE  cream. ", "ice cream"),
        ("", "ice cream", "icecream", "ice[/ ]cream"),
        ("", "o'clock", "o’clock", "o'clock"),
        ("", "chat (m)", "chat", "chat"),
        ("es", "¿Qué tal?", "qué tal", "Qué tal"),
        ("de", "Straße", "strasse", "Stra[s/ß][s/]e"),
        ("de caps", "Haus", "haus", "[h/H]aus"),
        ("el", "οδος", "ΟΔΟΣ", "οδος"),
        ("el", "οδος", "οδοσ", "οδο[σ/ς]"),
        ("tr", "Irmak", "ırmak", "Irmak"),
        ("tr", "İzmir", "Izmir", "[I/İ]zmir"),
        ("ru", "ёлка", "елка", "[е/ё]лка"),
    ] {
        assert_eq!(marked(setup, word, answer), expected);
    }
}

fn distance(one: &[u8], other: &[u8]) -> usize {
    let ([first, rest @ ..], [others_first, others_rest @ ..]) = (one, other) else {
        return one.len() + other.len();
    };
    let paired = usize::from(first != others_first) + distance(rest, others_rest);
    paired.min(1 + distance(rest, other)).min(1 + distance(one, others_rest))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_marking_has_both_spellings_and_the_fewest_mistakes(word in "[abc]{1,6}", answer in "[abc]{0,6}") {
        let list = list_of(&[&word]);
        let marking = spelling::mark(&list, &list.entries()[0], &answer);
        let (typed, wanted): (Vec<_>, Vec<_>) = marking.0.iter().map(|mark| mark.letters()).unzip();
        prop_assert_eq!(marking.mistakes(), distance(word.as_bytes(), answer.as_bytes()));
        prop_assert_eq!([typed, wanted].map(|it| String::from_iter(it.iter().flatten())), [answer, word]);
    }
}

#[test]
fn a_clue_never_holds_its_word() {
    for (word, clue, expected) in [
        ("cat", "The CAT sat with other cats.", "The ____ sat with other ____."),
        ("the", "My mother and the thing", "My mother and ____ thing"),
        ("baby", "Babies cry", "____ cry"),
        ("fly", "It flies", "It ____"),
        ("hop", "hopping, not hope or shop", "____, not hope or shop"),
        ("cat", "a category", "a category"),
        ("été", "un e\u{301}te\u{301} chaud", "un ____ chaud"),
        ("école", "l'Ecole est fermée", "l'____ est fermée"),
        ("ice cream", "an ice-cream van", "an ____ van"),
        ("in", "in the tin", "____ the tin"),
        ("кот", "Кот спит", "____ спит"),
        ("don't", "I don’t mind", "I ____ mind"),
    ] {
        assert_eq!(Mask::new([word.into()], ENGLISH).hide(clue), expected);
    }
}

#[test]
fn an_aside_or_a_clue_shows_its_word_only_once_the_round_is_over() {
    let mut round = set_up("en", &["hop (hopping)"]).round(0).unwrap();
    assert_eq!([mask(&round), round.without_answer("I hop")], ["___ (____)", "I ____"]);
    round.play(Move::GiveUp).unwrap();
    assert_eq!([mask(&round), round.without_answer("I hop")], ["hop (hopping)", "I hop"]);
}

#[test]
fn a_teacher_is_told_of_whatever_is_close_to_a_word() {
    let entries = [("baby", "Babies cry"), ("hop (hopping)", ""), ("snow", ""), ("the", "mother")];
    let entries = entries.map(|(word, clue)| Entry::with_asides(word, clue).unwrap());
    let found = spelling::near_forms(&List::new("Snowmen", 5, entries.into()).unwrap());
    let found = Vec::from_iter(found.iter().map(|(word, form)| format!("{word} {form}")));
    assert_eq!(found, ["baby Babies", "hop hopping", "snow Snowmen"]);
}

#[test]
fn every_word_can_be_typed_on_keys_that_do_not_depend_on_it() {
    let keys = |setup, words| key_rows(&set_up(setup, words), Default::default());
    assert_eq!(keys("fr", &["été"]), keys("fr", &["chat"]));
    assert_eq!(keys("en", &["Zoë's", "flip-flop 2"])[3..], [['\'', '-', '2', 'ë']]);
    assert_eq!(keys("ru", &["кот"]).concat().len(), 33);
}

#[test]
fn a_clue_is_read_in_the_language_that_it_is_written_in() {
    let language = |clue: &str| {
        let entries = vec![Entry::new("chien", clue).unwrap()];
        language_of_clues(&set_up("fr", &["x"]).remade("", entries).unwrap(), Language::ENGLISH)
    };
    assert_eq!(language("the dog that walks with the shepherd").code(), "en");
    assert_eq!(language("un animal qui aboie dans le jardin").code(), "fr");
}

fn asked(practice: &Practice, list: &List) -> String {
    spelling_of(practice.question().unwrap().entry(list).unwrap())
}

#[test]
fn a_missed_word_comes_round_until_it_is_right_and_every_step_is_saved() {
    let list = list_of(&["owl", "fox", "hen"]);
    let (slot, mut keeper) = holding(Storage::default());
    let (mut practice, mut words) = (Practice::new(&list, Shuffle::Random(1)), Vec::new());
    while practice.question().is_some() {
        let word = asked(&practice, &list);
        let is_missed = word == "fox" && words.iter().filter(|it| *it == "fox").count() < 2;
        keeper.change(&mut practice, |it| it.answer(if is_missed { "focks" } else { &word }));
        keeper.change(&mut practice, |it| it.answer("too late"));
        let other_tab = Practice::new(&list, Shuffle::Random(2));
        assert_eq!(crate::play::save::Keeper::new(slot.clone()).open(&other_tab), practice);
        keeper.change(&mut practice, |it| (0..2).for_each(|_| it.go_on(&list)));
        words.push(word);
    }
    assert_eq!((words.len(), &words[3..]), (5, &["fox".to_owned(), "fox".into()][..]));
    assert_eq!((practice.misses(), practice.right_so_far(&list)), (&[0, 2, 0][..], 3));
}
