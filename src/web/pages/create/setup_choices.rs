//! The setup of the list that is being made. Its language follows the words until one is chosen.

use leptos::prelude::*;

use super::draft::Draft;
use crate::rules::language::Language;
use crate::rules::list::{Entry, ReadError, Reading, Setup, guess_language, usual_language};
use crate::web::state::Shell;

#[derive(Clone, Copy)]
pub struct SetupChoices {
    chosen: RwSignal<Setup>,
    has_language: RwSignal<bool>,
    reading: RwSignal<Result<Reading, ReadError>>,
    /// The player's language of words.
    own: Language,
}

impl SetupChoices {
    pub fn new(draft: &Draft, reading: RwSignal<Result<Reading, ReadError>>) -> Self {
        Self {
            chosen: RwSignal::new(draft.setup),
            has_language: RwSignal::new(draft.has_language),
            reading,
            own: Shell::get().words,
        }
    }

    pub fn get(self) -> Setup {
        self.for_words(self.reading.read().as_ref().map_or(&[], |it| &it.entries))
    }

    /// For one part of a file, whose language may not be the others'.
    pub fn for_words(self, entries: &[Entry]) -> Setup {
        match self.chosen.get() {
            chosen if self.has_language() => chosen,
            chosen => Setup { language: usual_language(entries, self.own), ..chosen },
        }
    }

    /// Another language that the words may be in, until one is chosen.
    pub fn offer(self) -> Option<Language> {
        let guess = guess_language(&self.reading.read().as_ref().ok()?.entries, self.own);
        guess.filter(|_| !self.has_language() && guess != self.get().language)
    }

    pub fn has_language(self) -> bool {
        self.has_language.get()
    }

    pub fn choose(self, setup: Setup) {
        self.has_language.set(self.has_language() || setup.language != self.get().language);
        self.chosen.set(setup);
    }

    pub fn take(self, draft: &Draft) {
        self.chosen.set(draft.setup);
        self.has_language.set(draft.has_language);
    }
}
