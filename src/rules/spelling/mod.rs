//! Spell it: a list's words are asked one at a time, and each is typed whole.

mod keys;
mod marking;

pub use keys::key_rows;
pub use marking::{Mark, Marking};

use crate::rules::language::Language;
use crate::rules::list::{Entry, List, clean, plain_line};
use crate::rules::word::Mask;

/// The most characters that an answer may have: twice the longest word.
pub const MAX_ANSWER: usize = 120;
/// What belongs to a sentence and not to its words. It cannot be heard, so it does not count.
const UNHEARD: &str = ".,!?¡¿:;…\"“”„«»";

/// What there is to spell of an entry: `chat` of `chat (m)`.
pub fn spelling_of(entry: &Entry) -> String {
    as_spelt(&entry.secret().without_asides())
}

/// Text as it is compared, however a keyboard encodes its accents and apostrophes.
pub fn as_spelt(text: &str) -> String {
    plain_line(&clean(text).replace(|it| UNHEARD.contains(it), ""))
}

/// Marks an answer to one of a list's entries.
pub fn mark(list: &List, entry: &Entry, answer: &str) -> Marking {
    let (setup, language) = (list.setup(), list.language());
    let is_same = |typed: char, wanted: char| {
        // A capital sigma stands for both of its small forms.
        let is_other_case = language.small(typed) == language.small(wanted)
            || typed == language.capital(wanted)
            || wanted == language.capital(typed);
        typed == wanted || is_other_case && !setup.counts_capitals
    };
    Marking::of(&as_spelt(answer), &spelling_of(entry), is_same)
}

/// Hides all of a list's words, for where they are all asked at once.
pub fn mask_of(list: &List) -> Mask {
    Mask::new(list.entries().iter().map(spelling_of), list.language())
}

/// Each word whose clue or aside, or the list's name, has something close to it, and what that is.
pub fn near_forms(list: &List) -> Vec<(String, String)> {
    let of_entry = |entry: &Entry| {
        let mask = Mask::new([spelling_of(entry)], list.language());
        let around = [entry.secret().as_str(), entry.clue(), list.title()].join("\n");
        Some((spelling_of(entry), mask.near_forms(&around).first()?.to_string()))
    };
    list.entries().iter().filter_map(of_entry).collect()
}

/// What a clue is read out in: the list's language, or the reader's own if the clues translate.
pub fn language_of_clues(list: &List, readers: Language) -> Language {
    let (clues, own) = (list.entries().iter().map(Entry::clue), list.language());
    Language::guess(clues, [readers, own].into_iter(), own).unwrap_or(own)
}
