//! Makes the form into lists, and puts them on the shelf.

use super::{ListMaker, Original};
use crate::play::save::Full;
use crate::rules::list::{self, Activity, List};
use crate::text::{reading as said, say};
use crate::web::games::shared::fragment_of;
use crate::web::pages::create::draft::Draft;
use crate::web::prelude::*;
use crate::web::routes::Route;

impl ListMaker {
    /// The list, or why there is none.
    pub fn list(self) -> Result<List, String> {
        self.obstacle.get().map_or(Ok(()), Err)?;
        let reading = self.reading.read();
        let reading = reading.as_ref().map_err(said::read_error)?;
        let title = Some(self.title.get()).filter(|title| !title.trim().is_empty());
        self.list_of(title.as_ref().unwrap_or(&reading.title), reading.entries.clone())
    }

    /// Puts the list on the shelf and shows its link, if there is one.
    pub fn create_link(self) {
        self.catch_up();
        let Ok(list) = self.list() else { return };
        let original = self.original.get();
        let old = original.as_ref().map(|original| &original.list);
        let kept = self.store.change(|lists| match old {
            Some(old) => lists.revise(old, &list),
            None => lists.add_own(std::slice::from_ref(&list)),
        });
        if self.was_kept(kept) {
            Draft::forget(old);
            self.is_typed.set(false);
            // So a reload, or Back from trying it, comes to this list, and /create to a new one.
            self.shell.router.set_fragment(&fragment_of(&list));
            let is_just_made = original.is_none_or(|original| original.is_just_made);
            self.original.set(Some(Original { list: list.clone(), is_just_made }));
        }
        self.linked.set(Some(list));
    }

    /// Puts each section on the shelf as a list of its own, and goes there.
    pub fn create_parts(self) {
        self.catch_up();
        let parts = self.reading.get().map(|reading| reading.parts).unwrap_or_default();
        let parts = parts.into_iter().filter(|(_, entries)| !entries.is_empty());
        match parts
            .map(|(name, entries)| self.list_of(&name, entries))
            .collect::<Result<Vec<_>, _>>()
        {
            Ok(parts) if self.was_kept(self.store.change(|lists| lists.add_own(&parts))) => {
                Draft::forget(self.original_list().as_ref());
                self.shell.router.go_to(Route::Lists);
            }
            Ok(_) => {}
            Err(cause) => self.shell.prompts.notify(cause),
        }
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

    fn was_kept(self, kept: Result<(), Full>) -> bool {
        kept.inspect_err(|_| self.shell.prompts.notify(say!(lists.full))).is_ok()
    }
}
