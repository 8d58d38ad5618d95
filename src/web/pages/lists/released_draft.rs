//! The first release kept one list, as the draft of its form. That becomes the shelf's first.

use leptos::prelude::*;

use crate::rules::list::{self, Choices, List};
use crate::rules::word::Rules;
use crate::web::browser::{clock, storage};
use crate::web::state::ClassroomStore;

const FIELDS: [&str; 3] = ["words", "title", "lives"];

/// Moves it there as the calling page opens. A draft that has no words, or finds no room, is left where it is.
pub fn shelve_released_draft(classroom: ClassroomStore) {
    Effect::new(move || untrack(|| shelve(classroom)));
}

fn shelve(classroom: ClassroomStore) {
    let [words, title, lives] = FIELDS.map(storage::draft);
    let lives = lives.parse().ok().filter(|lives| (1..=List::MAX_LIVES).contains(lives));
    let read = |text: &str| {
        let reading = list::read(text, Choices::default()).ok()?;
        let title = if title.trim().is_empty() { &reading.title } else { &title };
        let title = String::from_iter(title.chars().take(List::MAX_TITLE));
        List::new(&title, lives.unwrap_or(Rules::HANGMAN.attempts()), reading.entries).ok()
    };
    // That release stored a draft with too many words too, which becomes several lists.
    let in_pieces = || {
        let lines = Vec::from_iter(words.lines());
        lines.chunks(List::MAX_ENTRIES).map(|piece| read(&piece.join("\n"))).collect()
    };
    let found: Option<Vec<List>> = read(&words).map(|list| vec![list]).or_else(in_pieces);
    // It keeps the id that its words give it, which is that of the links that were made of it.
    let keep = |lists: &[List]| classroom.change(|it| it.add_own(lists, clock::now())).is_ok();
    if found.is_some_and(|lists| !lists.is_empty() && keep(&lists)) {
        FIELDS.into_iter().for_each(|field| storage::keep_draft(field, ""));
    }
}
