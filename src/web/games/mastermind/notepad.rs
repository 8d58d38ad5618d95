//! The player's notes on a round, which are saved with it.

use leptos::prelude::*;

use crate::rules::mastermind::{Colour, Notes, Places};
use crate::text::{mastermind as said, say};
use crate::web::browser::keys::on_escape;
use crate::web::games::shared::Scene;
use crate::web::lasting::Lasting;

#[derive(Clone, Copy)]
pub struct Notepad {
    pub notes: Lasting<Memo<Notes>>,
    /// A colour that is picked is crossed out, rather than entered.
    pub is_crossing: Lasting<RwSignal<bool>>,
    keep: Callback<(Notes,)>,
    scene: Scene,
}

impl Notepad {
    pub fn new(
        scene: Scene,
        notes: impl Fn() -> Notes + Send + Sync + 'static,
        keep: impl Into<Callback<(Notes,)>>,
    ) -> Self {
        let (notes, is_crossing) =
            (Lasting(Memo::new(move |_| notes())), Lasting(RwSignal::new(false)));
        let notepad = Self { notes, is_crossing, keep: keep.into(), scene };
        on_escape(move || {
            if is_crossing.get_untracked() {
                untrack(|| notepad.toggle_crossing());
            }
        });
        notepad
    }

    pub fn keep_draft(self, draft: Places) {
        let mut notes = self.notes.get();
        notes.draft = draft;
        self.keep.run((notes,));
    }

    pub fn toggle_crossing(self) {
        *self.is_crossing.write() ^= true;
        let guide = self.is_crossing.get().then(|| say!(mastermind.pick_to_cross));
        self.scene.remark(guide.unwrap_or_default());
    }

    pub fn cross(self, colour: Colour) {
        let mut notes = self.notes.get();
        notes.cross(colour);
        self.keep.run((notes,));
        let name = said::colour(colour);
        self.scene.remark(match notes.is_crossed(colour) {
            true => say!(mastermind.crossed, colour = name),
            false => say!(mastermind.uncrossed, colour = name),
        });
    }

    /// Holds a peg in a place, or lets go of the one that is held there.
    pub fn hold(self, place: usize, peg: Colour) {
        let (mut notes, number) = (self.notes.get(), place + 1);
        notes.draft[place] = Some(peg);
        notes.held[place] = notes.held[place].xor(Some(peg));
        self.keep.run((notes,));
        self.scene.remark(match notes.held[place] {
            Some(_) => say!(mastermind.held, number),
            None => say!(mastermind.let_go, number),
        });
    }
}
