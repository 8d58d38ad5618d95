//! The list being made on /create.

use crate::rules::link::Puzzle;
use crate::rules::list::{self, List, ReadError, Reading};
use crate::rules::word::Rules;
use crate::text;
use crate::web::browser::{page, storage, tasks};
use crate::web::prelude::*;

#[derive(Clone, Copy)]
pub struct ListMaker {
    pub words: RwSignal<String>,
    pub title: RwSignal<String>,
    pub lives: RwSignal<String>,
    /// Of the words, or of the file that was last opened.
    reading: RwSignal<Result<Reading, ReadError>>,
    /// The words have changed since they were read.
    unread: RwSignal<bool>,
}

impl ListMaker {
    pub fn new() -> Self {
        let words = storage::draft("words");
        let lives = Some(storage::draft("lives")).filter(|lives| !lives.is_empty());
        Self {
            reading: RwSignal::new(list::read(&words, Default::default())),
            unread: RwSignal::new(false),
            words: RwSignal::new(words),
            title: RwSignal::new(storage::draft("title")),
            lives: RwSignal::new(lives.unwrap_or_else(|| Rules::HANGMAN.attempts().to_string())),
        }
    }

    /// Reads and stores once a frame at most: some ways of inserting text send an event for each line.
    pub fn type_words(self, text: String) {
        self.words.set(text);
        self.unread.set(true);
        tasks::next_frame(move || {
            if self.unread.try_get_untracked() == Some(true) {
                self.read_words();
            }
        });
    }

    pub fn read_words(self) {
        self.unread.set(false);
        storage::keep_draft("words", &self.words.read_untracked());
        self.reading.set(list::read(&self.words.read_untracked(), Default::default()));
    }

    pub fn type_title(self, text: String) {
        keep("title", self.title, text);
    }

    pub fn type_lives(self, text: String) {
        keep("lives", self.lives, text);
    }

    /// A file that can be read goes into the text area, to be corrected there.
    /// One that cannot leaves the typed words as they are.
    pub fn open_file(self, bytes: &[u8]) {
        self.reading.set(list::decode(bytes, None).and_then(|file| {
            let reading = list::read(&file.text, Default::default())?;
            keep("words", self.words, file.text);
            Ok(reading)
        }));
    }

    /// Some part of the reading, if there is one.
    pub fn read<T: Default>(self, part: fn(&Reading) -> T) -> T {
        self.reading.read().as_ref().map(part).unwrap_or_default()
    }

    /// The list, or why there is none.
    pub fn list(self) -> Result<List, String> {
        let reading = self.reading.read();
        let reading = reading.as_ref().map_err(text::reading::read_error)?;
        let title = Some(self.title.get()).filter(|title| !title.trim().is_empty());
        let lives = self.lives.get().parse().unwrap_or(0);
        List::new(title.as_ref().unwrap_or(&reading.title), lives, reading.entries.clone())
            .map_err(text::reading::list_error)
    }

    /// The list's link; empty if there is no list.
    pub fn link(self) -> String {
        self.list().map(|list| Puzzle::List(list).link(&page::site_url())).unwrap_or_default()
    }

    /// Whether there is nothing to read yet, which is no error.
    pub fn is_blank(self) -> bool {
        self.reading.read().is_ok() && self.words.read().is_empty()
    }
}

fn keep(name: &str, field: RwSignal<String>, text: String) {
    storage::keep_draft(name, &text);
    field.set(text);
}
