//! A round of breaking a code in the save: its puzzle, its moves and the player's notes.

use serde::{Deserialize, Serialize};

use crate::play::save::{or_default, stored_as};
use crate::rules::mastermind::{Board, Colour, Move, Notes, Places, Round, Rows};

const HINT: &str = "hint";
const GIVE_UP: &str = "stop";

#[derive(Serialize, Deserialize)]
struct SavedRound {
    code: String,
    rows: Rows,
    moves: Vec<String>,
    /// Where none is named, it is Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "String::is_empty")]
    crossed: String,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "String::is_empty")]
    held: String,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "String::is_empty")]
    draft: String,
}

stored_as!(Round, SavedRound, SavedRound::of, SavedRound::replay);

impl SavedRound {
    fn of(round: &Round) -> Self {
        let written = |played: &Move| match played {
            Move::Guess(guess) => guess.to_string(),
            Move::Hint => HINT.into(),
            Move::GiveUp => GIVE_UP.into(),
        };
        let letters = |places: Places| {
            let letters = String::from_iter(places.map(|peg| peg.map_or('.', Colour::letter)));
            letters.trim_end_matches('.').into()
        };
        Self {
            code: round.secret().to_string(),
            rows: round.length(),
            moves: round.moves().iter().map(written).collect(),
            board: Some(round.board()).filter(|board| *board != Board::CLASSIC),
            crossed: round.notes().crossed(),
            held: letters(round.notes().held),
            draft: letters(round.notes().draft),
        }
    }

    fn replay(self) -> Option<Round> {
        let board = self.board.unwrap_or(Board::CLASSIC);
        let mut round = Round::new(board, self.rows, board.read(&self.code).ok()?);
        for text in &self.moves {
            let played = match text.as_str() {
                HINT => Move::Hint,
                GIVE_UP => Move::GiveUp,
                guess => Move::Guess(board.read(guess).ok()?),
            };
            round.play(played).ok()?;
        }
        round.take_notes(self.notes(board));
        Some(round)
    }

    fn notes(&self, board: Board) -> Notes {
        let mut notes = Notes::default();
        self.crossed.chars().filter_map(|it| board.colour(it)).for_each(|it| notes.cross(it));
        for (letters, places) in [(&self.held, &mut notes.held), (&self.draft, &mut notes.draft)] {
            for (place, letter) in places.iter_mut().take(board.pegs().into()).zip(letters.chars())
            {
                *place = board.colour(letter);
            }
        }
        notes
    }
}
