//! The list being made or edited on /create.

mod saving;
mod words;

use leptos::prelude::*;

use super::draft::{Draft, is_reworded};
use super::setup_choices::SetupChoices;
use crate::rules::list::{self, Choices, List, ReadError, Reading, Setup};
use crate::web::browser::page;
use crate::web::games::shared::fragment_of;
use crate::web::pages::lists::shelve_released_draft;
use crate::web::state::{ClassroomStore, Shell};

#[derive(Clone, Copy)]
pub struct ListMaker {
    pub words: RwSignal<String>,
    pub title: RwSignal<String>,
    pub lives: RwSignal<String>,
    pub choices: RwSignal<Choices>,
    pub setup: SetupChoices,
    pub reading: RwSignal<Result<Reading, ReadError>>,
    /// What stands in the way of saving, whatever the words are: a file that is refused or on its way.
    pub obstacle: RwSignal<Option<String>>,
    /// The list that is being edited, if it is no new one.
    original: RwSignal<Option<List>>,
    /// The form opened on changes to that list that were never saved.
    pub is_resumed: RwSignal<bool>,
    /// The new words that the teacher has said correct no old one.
    pub apart: RwSignal<Vec<String>>,
    /// The words hold typing that is in no list and no file.
    is_typed: RwSignal<bool>,
    /// Counts the changes to the words since they were read.
    unread: RwSignal<u32>,
    shell: Shell,
    classroom: ClassroomStore,
}

impl ListMaker {
    pub fn new(list: Option<List>) -> Self {
        let unsaved = Draft::unsaved(list.as_ref());
        let is_typed = RwSignal::new(unsaved.as_ref().is_some_and(|it| !it.0.words.is_empty()));
        let is_resumed = RwSignal::new(list.is_some() && unsaved.is_some());
        let (draft, list) = unsaved.unwrap_or_else(|| (Draft::of(list.as_ref()), list));
        let reading = RwSignal::new(list::read(&draft.words, draft.choices));
        let maker = Self {
            reading,
            setup: SetupChoices::new(&draft, reading),
            words: RwSignal::new(draft.words),
            title: RwSignal::new(draft.title),
            lives: RwSignal::new(draft.lives),
            choices: RwSignal::new(draft.choices),
            obstacle: RwSignal::default(),
            original: RwSignal::new(list),
            is_resumed,
            apart: RwSignal::default(),
            is_typed,
            unread: RwSignal::default(),
            shell: Shell::get(),
            classroom: ClassroomStore::get(),
        };
        shelve_released_draft(maker.classroom);
        page::on_leaving(move || maker.catch_up());
        // A link within the site leaves the page without unloading it.
        Effect::watch(
            move || maker.shell.router.location(),
            move |_, _, _| maker.catch_up(),
            false,
        );
        maker
    }

    /// Sets the name or the lives.
    pub fn type_in(self, field: RwSignal<String>, text: String) {
        field.set(text);
        self.store_draft();
    }

    pub fn set_up(self, setup: Setup) {
        self.setup.choose(setup);
        self.store_draft();
    }

    pub fn is_editing(self) -> bool {
        self.original.read().is_some()
    }

    /// Whether the list has had other words since this edit began, from a file or another tab.
    pub fn is_overtaken(self) -> bool {
        self.original.get().zip(self.latest()).is_some_and(|(old, new)| is_reworded(&old, &new))
    }

    fn latest(self) -> Option<List> {
        let original = self.original.get()?;
        Some(self.classroom.read().find(&original).map_or(original, |found| found.list))
    }

    /// Goes back to the list as it was last saved.
    pub fn discard(self) {
        self.original.set(self.latest());
        self.fill(Draft::of(self.original.get().as_ref()));
        self.read();
        self.is_resumed.set(false);
        Draft::forget(self.original.get().as_ref());
    }

    fn fill(self, draft: Draft) {
        self.setup.take(&draft);
        self.words.set(draft.words);
        self.title.set(draft.title);
        self.lives.set(draft.lives);
        self.choices.set(draft.choices);
        self.is_typed.set(false);
        self.apart.set(Vec::new());
    }

    /// What was refused is never stored, so it cannot slow a later visit.
    fn store_draft(self) {
        if self.reading.read().is_ok() {
            let (words, title, lives) = (self.words.get(), self.title.get(), self.lives.get());
            let (setup, has_language) = (self.setup.get(), self.setup.has_language());
            let (original, choices) = (self.original.get(), self.choices.get());
            let base = original.as_ref().map(fragment_of).unwrap_or_default();
            Draft { words, title, lives, choices, setup, has_language, base }
                .store(original.as_ref());
        }
    }
}
