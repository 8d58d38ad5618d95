//! Takes in the words as they are typed, pasted or opened, and reads them.

use std::time::Duration;

use leptos::prelude::*;

use super::ListMaker;
use crate::rules::list::{self, Choices, List};
use crate::web::browser::tasks;
use crate::web::games::shared::{fragment_of, list_in};
use crate::web::pages::create::draft::Draft;

/// A text of more bytes than this is read once the typing stops, and not at every key.
const SHORT: usize = 2000;
const LULL: Duration = Duration::from_millis(300);

impl ListMaker {
    /// Reads once a frame at most: some ways of inserting text send an event for each line.
    pub fn type_words(self, text: String) {
        let change = self.unread.get() + 1;
        let read_if_last = move || {
            if self.unread.try_get_untracked() == Some(change) {
                untrack(|| self.catch_up());
            }
        };
        if text.len() > SHORT {
            _ = tasks::after(LULL, read_if_last)
        } else {
            tasks::next_frame(read_if_last)
        }
        // Now and not at the reading, which may come after a file has been opened.
        if self.obstacle.read().is_some() {
            self.obstacle.set(None);
        }
        self.is_typed.set(!text.is_empty());
        self.unread.set(change);
        self.words.set(text);
    }

    pub fn choose(self, change: impl FnOnce(Choices) -> Choices) {
        self.choices.set(change(self.choices.get()));
        self.read();
    }

    /// Whether new words would replace typing, so that the teacher must be asked first.
    pub fn would_lose_typing(self) -> bool {
        self.is_typed.get()
    }

    /// Takes a file's text in place of the words.
    pub fn take_text(self, text: String) {
        self.is_typed.set(false);
        self.words.set(text);
        self.choose(|_| Choices::default());
    }

    /// Reads whatever has been typed since the last reading.
    pub(super) fn catch_up(self) {
        if self.unread.get() == 0 {
            return;
        }
        let words = self.words.get();
        let is_link = words.contains("://") && words.contains('#') && !words.trim().contains(' ');
        match is_link.then(|| list_in(words.trim())) {
            Some(Ok(list)) => self.take_list(list),
            Some(Err(cause)) => self.obstacle.set(Some(cause)),
            None if words.is_empty() => self.choices.set(Choices::default()),
            None => {}
        }
        self.read();
    }

    /// A pasted link becomes its list, to be edited. A name that was typed for it stays.
    fn take_list(self, linked: List) {
        let list = self.classroom.read().find(&linked).map_or(linked, |found| found.list);
        let (draft, typed) = (Draft::of(Some(&list)), self.title.get());
        self.fill(if typed.trim().is_empty() { draft } else { Draft { title: typed, ..draft } });
        if !self.is_editing() {
            Draft::forget(None);
            self.shell.router.set_fragment(&fragment_of(&list));
            self.original.set(Some(list));
        }
    }

    pub(super) fn read(self) {
        self.unread.set(0);
        self.reading.set(list::read(&self.words.read(), self.choices.get()));
        self.store_draft();
    }
}
