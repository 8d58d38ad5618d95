//! Links, and how a pass through a list went.

use super::join::listing;
use super::{say, sentences};
use crate::play::links::ListRun;
use crate::rules::link::LinkError;
use crate::rules::list::List;

/// Why a link did not open.
pub fn link_error(error: LinkError) -> String {
    match error {
        LinkError::Damaged => say!(links.damaged),
        LinkError::Newer => say!(links.newer),
    }
}

/// The number of the word on screen, out of them all.
pub fn place(run: &ListRun, is_open: bool) -> String {
    let number = run.finished() + usize::from(is_open);
    say!(links.place, number = number as i32, total = run.total() as i32)
}

/// The label of the button that goes on from a finished word.
pub fn way_on(run: &ListRun) -> String {
    match (run.is_complete(), run.missed().is_empty()) {
        (false, _) => say!(links.next_word),
        (_, true) => say!(game.play_again),
        (_, false) => say!(links.missed_words),
    }
}

/// How the whole list went, and then any replay of its missed words.
pub fn run_summary(run: &ListRun, list: &List) -> String {
    let words = |indexes: &[u16]| {
        let entries = indexes.iter().filter_map(|&index| list.entries().get(usize::from(index)));
        listing(&Vec::from_iter(entries.map(|entry| entry.secret().as_str().into())))
    };
    let (missed, total) = (run.missed(), list.entries().len());
    let at_first = &run.first_missed();
    let mut said = vec![say!(links.found, found = total.saturating_sub(at_first.len()), total)];
    said.extend((!at_first.is_empty()).then(|| say!(links.missed, words = words(at_first))));
    said.extend(run.is_replay().then(|| match missed.is_empty() {
        true => say!(links.found_since),
        false => say!(links.still_missed, words = words(&missed)),
    }));
    sentences(&said)
}
