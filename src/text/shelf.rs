//! The shelf of lists.

use super::join::listing;
use super::say;
use crate::play::classroom::Shelved;
use crate::rules::list::Activity;

/// How many of its words stand in for a missing name.
const PREVIEWED: usize = 3;

pub fn name(title: &str) -> String {
    if title.is_empty() { say!(lists.untitled) } else { title.into() }
}

pub fn activity(activity: Activity) -> String {
    match activity {
        Activity::Hangman => say!(hangman.name),
        Activity::Spelling => say!(site.spell),
    }
}

/// Its size. Only a list of the player's own that has no name shows any of its words.
pub fn summary(Shelved { list, is_own, .. }: &Shelved) -> String {
    let words = say!(lists.words, count = list.entries().len());
    let first = list.entries().iter().take(PREVIEWED).map(|entry| entry.secret().as_str().into());
    match (is_own, list.title()) {
        (false, _) => say!(lists.from_a_link, words),
        (true, "") => say!(lists.starting, words, first = listing(&Vec::from_iter(first))),
        (true, _) => words,
    }
}

/// What to call its file, without the ending.
pub fn file_name(title: &str) -> String {
    let name = title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|', '.'], "-");
    if name.is_empty() { say!(lists.file_name) } else { name }
}
