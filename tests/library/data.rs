use std::collections::BTreeSet;
use std::fs;

use super::support::*;
use crate::rules::word::{Category, Level, Secret, lexicon, meaning};

fn read(name: &str) -> String {
    fs::read_to_string(format!("{}/data/languages/en/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_level_deals_at_least_500_different_five_letter_words() {
    for level in Level::ALL {
        let words = level.words();
        assert!(words.len() >= 500);
        assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len());
        assert!(
            words
                .iter()
                .all(|word| word.len() == 5 && word.bytes().all(|b| b.is_ascii_lowercase()))
        );
    }
    assert!(Level::Medium.words().len() >= 1000);
    let common = read("words/common.txt");
    assert!(Level::Easy.words().iter().all(|word| common.contains(word)));
}

#[test]
fn the_kinds_of_word_that_were_left_out_stay_out() {
    let words = lexicon::candidates(ENGLISH, Level::Medium);
    let left_out = "fibre fiber metre meter color litre mould idiot moron bitch slave james paris books teeth women broke drove baked";
    assert_eq!(left_out.split(' ').find(|word| words.contains(word)), None);
}

#[test]
fn every_word_has_a_meaning_of_one_short_line() {
    let meanings = read("words/meanings.txt");
    for word in lexicon::candidates(ENGLISH, Level::Medium) {
        assert!(
            meaning(&meanings, word).is_some_and(|text| (3..=55).contains(&text.len())),
            "{word}"
        );
    }
    assert_eq!(meaning(&meanings, "brave"), Some("ready to face danger"));
}

#[test]
fn each_category_has_at_least_60_playable_entries_of_varied_length() {
    assert!(Category::ALL.len() >= 8);
    for category in Category::ALL {
        let text = read(&category.file());
        let entries: BTreeSet<&str> = text.lines().collect();
        assert!(entries.len() >= 60 && entries.len() == text.lines().count());
        assert!(entries.iter().all(|entry| Secret::new(entry).is_ok()
            && entry.is_ascii()
            && *entry == entry.to_lowercase()));
        assert!(entries.iter().map(|entry| entry.len()).collect::<BTreeSet<_>>().len() >= 6);
    }
}
