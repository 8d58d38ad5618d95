//! The lists and the results as a signal, kept in step with storage and with other tabs.

use std::ops::Deref;
use std::time::Duration;

use leptos::prelude::*;

use super::shell::Shell;
use crate::play::classroom::{Classroom, Full};
use crate::rules::list::List;
use crate::web::browser::records::{self, LocalRecords};
use crate::web::browser::{clock, focus, random, tasks};
use crate::web::lasting::Lasting;

/// An import in another tab is thousands of changes, and the page is drawn once for them all.
const GATHERING: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct ClassroomStore(Lasting<RwSignal<Classroom<LocalRecords>>>);

impl ClassroomStore {
    /// It is read when a page first asks for it, which the home page never does.
    pub fn get() -> Self {
        Shell::made_once(|| {
            let classroom = RwSignal::new(Classroom::open(LocalRecords));
            let is_gathering = StoredValue::new(false);
            records::on_change(move |key| {
                let has_changed = match key {
                    Some(key) => classroom.write_untracked().notice(key),
                    None => {
                        classroom.write_untracked().read_again();
                        true
                    }
                };
                if has_changed && !is_gathering.get_value() {
                    is_gathering.set_value(true);
                    tasks::after(GATHERING, move || {
                        is_gathering.set_value(false);
                        classroom.notify();
                    });
                }
            });
            Self(Lasting(classroom))
        })
    }

    /// Whatever reads it is run again when it changes.
    pub fn read(self) -> impl Deref<Target = Classroom<LocalRecords>> {
        self.0.read()
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Classroom<LocalRecords>) -> T) -> T {
        focus::rescue();
        change(&mut self.0.write())
    }

    /// Gives these words ids, as new lists, and keeps them. They can be shared even if that fails.
    pub fn make(self, lists: Vec<List>) -> (Vec<List>, Result<(), Full>) {
        let lists = List::all_made(lists, random::id(), clock::now());
        let kept = self.keep_made(&lists);
        (lists, kept)
    }

    /// The same for lists or editions that have their ids.
    pub fn keep_made(self, lists: &[List]) -> Result<(), Full> {
        records::ask_to_persist();
        self.change(|classroom| classroom.add_own(lists, clock::now()))
    }

    /// Puts the list of the calling page on the shelf. With no room there it plays all the same.
    pub fn keep_linked(self, list: List) {
        Effect::new(move || _ = self.change(|it| it.add_linked(&list, clock::now())));
    }
}
