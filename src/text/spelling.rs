//! How a spelling was marked, and how a practice went.

use super::join::listing;
use super::{say, sentences};
use crate::rules::spelling::{Mark, Marking};

pub fn verdict(marking: &Marking) -> String {
    match marking.mistakes() {
        0 => say!(spelling.right),
        _ if marking.is_blank() => say!(spelling.skipped),
        count => say!(spelling.mistakes, count),
    }
}

/// Each mistake, for someone who cannot see the marks.
pub fn corrections(marking: &Marking) -> String {
    let correction = |mark: &Mark| match *mark {
        Mark::Right(_) => String::new(),
        Mark::Wrong { typed, wanted } => {
            say!(spelling.wrong_letter, typed = name(typed), wanted = name(wanted))
        }
        Mark::Missing(wanted) => say!(spelling.missing_letter, wanted = name(wanted)),
        Mark::Extra(typed) => say!(spelling.extra_letter, typed = name(typed)),
    };
    sentences(&Vec::from_iter(marking.0.iter().filter(|_| !marking.is_blank()).map(correction)))
}

/// `owl: o, w, l.`
pub fn spelt_out(word: &str) -> String {
    say!(spelling.spelt_out, word, letters = listing(&Vec::from_iter(word.chars().map(name))))
}

/// From how often each word was missed.
pub fn first_time(misses: &[u8]) -> String {
    match (misses.iter().filter(|misses| **misses == 0).count(), misses.len()) {
        (right, total) if right == total => say!(spelling.all_right),
        (right, total) => say!(spelling.first_time, right, total),
    }
}

/// The words that were right first time and those that were not, each under its heading, if any.
pub fn words_by_fate(words: &[String], misses: &[u8]) -> Vec<(String, bool, String)> {
    let group = |(heading, is_right): (String, bool)| {
        let own = words.iter().zip(misses).filter(|(_, misses)| (**misses == 0) == is_right);
        let own = listing(&Vec::from_iter(own.map(|(word, _)| word.clone())));
        (!own.is_empty()).then_some((heading, is_right, own))
    };
    let headings = [(say!(spelling.to_practise), false), (say!(spelling.were_right), true)];
    headings.into_iter().filter_map(group).collect()
}

fn name(character: char) -> String {
    match character {
        ' ' => say!(spelling.a_space),
        '-' => say!(word.hyphen),
        '\'' => say!(word.apostrophe),
        letter if letter.is_uppercase() => say!(spelling.capital_letter, letter),
        letter => letter.into(),
    }
}
