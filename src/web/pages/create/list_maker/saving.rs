//! Makes the form into a new list or a new edition, and goes to its page.

use leptos::prelude::*;

use super::ListMaker;
use crate::play::classroom::Full;
use crate::rules::list::{self, Activity, List};
use crate::text::{reading as said, say, shelf};
use crate::web::browser::clock;
use crate::web::games::shared::fragment_of;
use crate::web::pages::create::draft::Draft;
use crate::web::routes::Route;
use crate::web::state::{Answer, href_with};

impl ListMaker {
    /// The list, or why there is none.
    pub fn list(self) -> Result<List, String> {
        self.obstacle.get().map_or(Ok(()), Err)?;
        let reading = self.reading.read();
        let reading = reading.as_ref().map_err(said::read_error)?;
        let title = Some(self.title.get()).filter(|title| !title.trim().is_empty());
        self.list_of(title.as_ref().unwrap_or(&reading.title), reading.entries.clone())
    }

    /// Each word as it was, and the word that is taken to correct it.
    pub fn corrections(self) -> Vec<(String, String)> {
        let (Some(old), Ok(new)) = (self.original.get(), self.list()) else { return Vec::new() };
        let revision = new.revision_of(&old, &self.apart.read());
        let (old, new) = (old.words(), new.words());
        revision.corrections().map(|(from, to)| (old[from].into(), new[to].into())).collect()
    }

    pub fn save(self) {
        self.catch_up();
        let Ok(list) = self.list() else { return };
        let Some(old) = self.original.get() else { return self.save_as_new(list) };
        let is_own = self.classroom.read().find(&old).is_some_and(|found| found.is_own);
        if list.reads_as(&old) {
            self.finish(&old, Ok(()));
        } else if is_own {
            self.save_over(list, old);
        } else {
            let question = say!(create.ask_whose, name = shelf::name(old.title()));
            self.ask(question, say!(create.it_is_mine), list, move |list| {
                self.save_over(list, old.clone())
            });
        }
    }

    /// Puts each section on the shelf as a list of its own, and goes there.
    pub fn save_sections(self) {
        self.catch_up();
        let sections = self.reading.get().map(|reading| reading.sections).unwrap_or_default();
        let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
        let sections: Result<_, _> =
            sections.map(|(name, entries)| self.list_of(&name, entries)).collect();
        match sections.map(|sections| self.classroom.make(sections).1) {
            Ok(Ok(())) => {
                Draft::forget(self.original.get().as_ref());
                self.shell.router.go_to(Route::Lists);
            }
            Ok(Err(Full)) => self.shell.prompts.notify(say!(lists.full)),
            Err(cause) => self.shell.prompts.notify(cause),
        }
    }

    fn save_as_new(self, list: List) {
        let (made, kept) = self.classroom.make(vec![list]);
        self.finish(&made[0], kept);
    }

    fn save_over(self, list: List, old: List) {
        let changes_most = list.revision_of(&old, &self.apart.read()).changes_most();
        let question = say!(create.ask_new_list, name = shelf::name(old.title()));
        let edit = move |list: List| {
            let list = list.edited_from(&old, &self.apart.read(), clock::now());
            let kept = self.classroom.keep_made(std::slice::from_ref(&list));
            if kept.is_ok() {
                self.shell.prompts.mention(say!(create.new_link));
            }
            self.finish(&list, kept);
        };
        if changes_most {
            self.ask(question, say!(create.change_list), list, edit)
        } else {
            edit(list)
        }
    }

    /// Asks whether to make a new list, which harms nothing, or to do something else with it.
    fn ask(
        self,
        question: String,
        label: String,
        list: List,
        otherwise: impl Fn(List) + Send + Sync + 'static,
    ) {
        let copy = list.clone();
        let new_list =
            Answer::new(say!(create.save_as_new), move || self.save_as_new(copy.clone()));
        let other = Answer::new(label, move || otherwise(list.clone()));
        self.shell.prompts.choose(question, Some(new_list), other);
    }

    /// What could not be kept stays in the form too, and its link still works.
    fn finish(self, list: &List, kept: Result<(), Full>) {
        match kept {
            Ok(()) => Draft::forget(self.original.get().as_ref()),
            Err(Full) => self.shell.prompts.notify(say!(lists.full)),
        }
        self.shell.router.go_to_path(&href_with(Route::List, &fragment_of(list)));
    }

    fn list_of(self, title: &str, entries: Vec<list::Entry>) -> Result<List, String> {
        let (setup, lives) =
            (self.setup.for_words(&entries), self.lives.get().parse().unwrap_or(0));
        // Spell it hides the field, which must then not stand in the way.
        let is_hidden = setup.activity != Activity::Hangman;
        let lives = if is_hidden { lives.clamp(1, List::MAX_LIVES) } else { lives };
        List::new(title, lives, entries)
            .map(|list| list.with_setup(setup))
            .map_err(said::list_error)
    }
}
