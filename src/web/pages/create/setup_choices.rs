//! The setup of the list that is being made. Its language follows the words until one is chosen.

use super::draft::Draft;
use crate::rules::language::Language;
use crate::rules::list::{ReadError, Reading, Setup, guess_language};
use crate::web::prelude::*;
use crate::web::state::Shell;

#[derive(Clone, Copy)]
pub struct SetupChoices {
    chosen: RwSignal<Setup>,
    has_language: RwSignal<bool>,
    guess: Memo<Option<Language>>,
}

impl SetupChoices {
    pub fn new(draft: &Draft, reading: RwSignal<Result<Reading, ReadError>>) -> Self {
        let expected = Shell::get().words;
        let guess = Memo::new(move |_| {
            guess_language(reading.read().as_ref().map_or(&[], |it| &it.entries), expected)
        });
        Self {
            chosen: RwSignal::new(draft.setup),
            has_language: RwSignal::new(draft.has_language),
            guess,
        }
    }

    pub fn get(self) -> Setup {
        let chosen = self.chosen.get();
        if self.has_language() { chosen } else { Setup { language: self.guess.get(), ..chosen } }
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

    pub fn guess_again(self) {
        self.has_language.set(false);
    }
}
