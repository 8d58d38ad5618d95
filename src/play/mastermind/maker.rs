//! The computer breaks the player's code. It counts for no score.

use crate::rules::mastermind::{Clue, Code, ImpossibleClue, MakerRound, Standing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Maker(pub(super) Option<MakerRound>);

impl Maker {
    pub fn round(&self) -> Option<&MakerRound> {
        self.0.as_ref()
    }

    pub fn standing(&self) -> Option<Standing> {
        self.round().map(MakerRound::standing)
    }

    /// Plays a whole round, with every guess scored against `code`.
    pub fn watch(&mut self, code: Code) {
        self.0 = Some(MakerRound::watch(code));
    }

    /// Starts a round in which the player scores each guess.
    pub fn start_scoring(&mut self) {
        self.0 = Some(MakerRound::default());
    }

    pub fn score(&mut self, clue: Clue) -> Result<(), ImpossibleClue> {
        self.0.as_mut().ok_or(ImpossibleClue)?.score(clue)
    }

    /// Takes back the last clue.
    pub fn undo(&mut self) {
        self.0.iter_mut().for_each(MakerRound::undo);
    }

    /// Whether clearing would lose clues, so that the player must be asked first.
    pub fn is_under_way(&self) -> bool {
        self.round().is_some_and(MakerRound::is_under_way)
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}
