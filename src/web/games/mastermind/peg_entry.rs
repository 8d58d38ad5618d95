//! A row of pegs being entered. Half a row is no move, so it lives outside the game's state.

use crate::rules::mastermind::{Code, CodeError, Colour};
use crate::text::{mastermind as said, say};
use crate::web::browser::keys::Key;
use crate::web::games::shared::Scene;
use crate::web::prelude::*;

#[derive(Clone, Copy, Default)]
struct PartialCode {
    pegs: [Option<Colour>; Code::LENGTH],
    /// Where the next peg goes; past the end when the row is full.
    cursor: usize,
}

#[derive(Clone, Copy)]
pub struct PegEntry {
    row: RwSignal<PartialCode>,
    scene: Scene,
}

impl PegEntry {
    pub fn new(scene: Scene) -> Self {
        Self { row: RwSignal::default(), scene }
    }

    pub fn peg(self, place: usize) -> Option<Colour> {
        self.row.get().pegs[place]
    }

    pub fn is_empty(self) -> bool {
        self.row.get().pegs.iter().all(Option::is_none)
    }

    pub fn cursor(self) -> usize {
        self.row.get().cursor
    }

    pub fn select(self, place: usize) {
        self.row.write().cursor = place;
    }

    /// Acts on a colour's letter or number, Backspace or an arrow.
    pub fn press(self, key: Key) {
        let mut row = self.row.get();
        let PartialCode { pegs, cursor } = &mut row;
        let mut remark = String::new();
        match key {
            Key::Character(typed) | Key::Accented(typed) => {
                match (Colour::new(typed), pegs.get_mut(*cursor)) {
                    (None, _) => remark = said::code_error(CodeError::NotAColour),
                    (_, None) => remark = say!(mastermind.row_full),
                    (colour, Some(peg)) => {
                        *peg = colour;
                        let mut after =
                            (1..Code::LENGTH).map(|step| (*cursor + step) % Code::LENGTH);
                        *cursor =
                            after.find(|&place| pegs[place].is_none()).unwrap_or(Code::LENGTH);
                    }
                }
            }
            Key::Backspace => {
                if pegs.get(*cursor).is_none_or(Option::is_none) {
                    *cursor = cursor.saturating_sub(1);
                }
                pegs[*cursor] = None;
            }
            Key::Left => *cursor = cursor.saturating_sub(1),
            Key::Right => *cursor = (*cursor + 1).min(Code::LENGTH - 1),
            Key::Enter => return,
        }
        self.row.set(row);
        self.scene.remark(remark);
    }

    /// The code, if the row is full. If not, it says so.
    pub fn code(self) -> Option<Code> {
        self.read().inspect_err(|&error| self.scene.remark(said::code_error(error))).ok()
    }

    pub fn read(self) -> Result<Code, CodeError> {
        self.row.get().pegs.iter().flatten().map(|peg| peg.letter()).collect::<String>().parse()
    }

    pub fn clear(self) {
        self.row.set(PartialCode::default());
    }
}
