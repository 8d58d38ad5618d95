//! A row of pegs being entered. In a round it is saved among the notes. A secret never is.

use leptos::prelude::*;

use super::history::RowTap;
use super::notepad::Notepad;
use crate::rules::mastermind::{Board, Code, Colour, Misfit, Places};
use crate::text::{mastermind as said, say};
use crate::web::browser::focus;
use crate::web::browser::keys::Key;
use crate::web::games::shared::{Phase, Scene};
use crate::web::lasting::Lasting;

/// The keys that hold a peg, and that start or stop crossing out. No colour has either initial.
pub const HOLD_KEY: char = 'H';
pub const NOTES_KEY: char = 'N';

/// The id of the row on screen, which takes the focus from a played row that was pressed.
pub const ENTRY_ID: &str = "entry";

#[derive(Clone, Copy)]
pub struct PegEntry {
    pub board: Lasting<Memo<Board>>,
    pub notepad: Option<Notepad>,
    /// The row, where there is no notepad to keep it.
    unsaved: Lasting<RwSignal<Places>>,
    /// Where the next peg goes, unless that is simply the first empty place.
    selected: Lasting<RwSignal<Option<usize>>>,
    scene: Scene,
}

impl PegEntry {
    pub fn new(scene: Scene, board: impl Fn() -> Board + Send + Sync + 'static) -> Self {
        let board = Lasting(Memo::new(move |_| board()));
        let (unsaved, selected) = Default::default();
        let entry = Self { board, notepad: None, unsaved, selected, scene };
        Effect::watch(move || board.get(), move |_, _, _| entry.clear(), false);
        entry
    }

    pub fn with(self, notepad: Notepad) -> Self {
        Self { notepad: Some(notepad), ..self }
    }

    pub fn places(self) -> usize {
        self.board.get().pegs().into()
    }

    pub fn peg(self, place: usize) -> Option<Colour> {
        self.held(place).or(self.draft()[place])
    }

    pub fn held(self, place: usize) -> Option<Colour> {
        self.notepad?.notes.read().held[place]
    }

    /// The letters of the colours that are crossed out.
    pub fn crossed(self) -> String {
        self.notepad.map(|notepad| notepad.notes.get().crossed()).unwrap_or_default()
    }

    pub fn is_empty(self) -> bool {
        (0..self.places()).all(|place| self.peg(place).is_none())
    }

    /// It is past the end when the row is full.
    pub fn cursor(self) -> usize {
        self.selected.get().unwrap_or_else(|| self.first_empty_from(0))
    }

    pub fn select(self, place: usize) {
        self.selected.set(Some(place));
    }

    /// Acts on a colour's letter or number, Backspace, an arrow or a key of the notes.
    pub fn press(self, key: Key) {
        let (cursor, last) = (self.cursor(), self.places() - 1);
        self.scene.clear_remark();
        match key {
            Key::Character(typed) | Key::Accented(typed) => {
                self.type_in(typed.to_ascii_uppercase())
            }
            Key::Backspace => {
                if let Some(place) = self.latest_filled(|place| self.held(place).is_none()) {
                    self.set(place, None);
                    self.select(place);
                }
            }
            Key::Left => self.select(cursor.saturating_sub(1)),
            Key::Right => self.select((cursor + 1).min(last)),
            Key::Enter => {}
        }
    }

    /// Holds the peg in a place for the guesses to come, or lets it go. Either way it stays there now.
    pub fn hold(self, place: usize) {
        if let (Some(notepad), Some(peg)) = (self.notepad, self.peg(place)) {
            notepad.hold(place, peg);
        }
    }

    /// What a tap on a played row does: it fills every place that is not held.
    pub fn copying(self, index: usize, guess: Code) -> RowTap {
        let copy = move || {
            let mut typed = [None; Code::MOST_PEGS];
            typed.iter_mut().zip(guess.pegs()).for_each(|(own, peg)| *own = Some(peg));
            self.clear();
            self.set_draft(typed);
            self.scene.remark(say!(mastermind.copied, row = index + 1));
            focus::to_field(ENTRY_ID);
        };
        RowTap {
            label: say!(mastermind.copy_row, row = index + 1),
            is_offered: Signal::derive(move || self.scene.is(Phase::Open)),
            run: copy.into(),
        }
    }

    /// The code, if the row is one. If not, it says why.
    pub fn code(self) -> Option<Code> {
        let board = self.board.get();
        let explain = |&misfit: &Misfit| {
            self.scene.remark(match misfit {
                Misfit::WrongLength(0) => say!(mastermind.no_pegs, needed = board.pegs()),
                _ => said::misfit(board, misfit),
            });
        };
        self.read().inspect_err(explain).ok()
    }

    pub fn read(self) -> Result<Code, Misfit> {
        let letters = (0..self.places()).filter_map(|place| self.peg(place)).map(Colour::letter);
        self.board.get().read(&String::from_iter(letters))
    }

    /// Starts on a new row. A saved one is left to its round, whose next guess empties it.
    pub fn clear(self) {
        self.unsaved.set(Places::default());
        self.selected.set(None);
        self.notepad.inspect(|notepad| notepad.is_crossing.set(false));
    }

    pub fn is_all_held(self) -> bool {
        (0..self.places()).all(|place| self.held(place).is_some())
    }

    fn draft(self) -> Places {
        self.notepad.map_or_else(|| self.unsaved.get(), |notepad| notepad.notes.read().draft)
    }

    fn set_draft(self, draft: Places) {
        self.notepad.map_or_else(|| self.unsaved.set(draft), |notepad| notepad.keep_draft(draft));
    }

    fn set(self, place: usize, peg: Option<Colour>) {
        let mut draft = self.draft();
        draft[place] = peg;
        self.set_draft(draft);
    }

    fn type_in(self, typed: char) {
        let (board, notepad) =
            (self.board.get(), self.notepad.filter(|_| self.scene.is(Phase::Open)));
        match (board.colour(typed), notepad) {
            (Some(colour), Some(notepad)) if notepad.is_crossing.get() => notepad.cross(colour),
            (Some(colour), _) => self.put(colour),
            (None, Some(notepad)) if typed == NOTES_KEY => notepad.toggle_crossing(),
            (None, Some(_)) if typed == HOLD_KEY => {
                self.latest_filled(|_| true).inspect(|&place| self.hold(place));
            }
            (None, _) => self.scene.remark(said::misfit(board, Misfit::NotAColour)),
        }
    }

    fn put(self, colour: Colour) {
        match self.cursor() {
            place if place == self.places() => self.scene.remark(say!(mastermind.row_full)),
            place if self.held(place).is_some() => {
                self.scene.remark(say!(mastermind.held, number = place + 1));
            }
            place => {
                self.set(place, Some(colour));
                self.select(self.first_empty_from(place));
            }
        }
    }

    fn first_empty_from(self, start: usize) -> usize {
        let places = self.places();
        (start..places).chain(0..start).find(|&place| self.peg(place).is_none()).unwrap_or(places)
    }

    /// The place at the cursor, or else the nearest before it, that has a peg and is `wanted`.
    fn latest_filled(self, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let from = self.cursor().min(self.places() - 1);
        (0..=from).rfind(|&place| self.peg(place).is_some() && wanted(place))
    }
}
