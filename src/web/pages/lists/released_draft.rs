//! The first release kept one list, as the draft of its form. That becomes the shelf's first.

use crate::rules::list::{self, Choices, List};
use crate::rules::word::Rules;
use crate::web::browser::storage;
use crate::web::state::ListStore;

const FIELDS: [&str; 3] = ["words", "title", "lives"];

/// The shelf, with that list on it. A draft that has no words, or finds no room, is left where it is.
pub fn with_released_draft() -> ListStore {
    let (store, [words, title, lives]) = (ListStore::get(), FIELDS.map(storage::draft));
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
    if found.is_some_and(|it| !it.is_empty() && store.change(|lists| lists.add_own(&it)).is_ok()) {
        FIELDS.into_iter().for_each(|field| storage::keep_draft(field, ""));
    }
    store
}
