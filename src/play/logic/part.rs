//! The puzzles' part of the save. Each is kept whole, so it outlives any change to how they are made.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Logic, Pick, Solving};
use crate::play::record::Record;
use crate::play::save::{Part, or_default, stored_as};
use crate::rules::calendar::Day;
use crate::rules::logic::{Grade, Riddle};
use crate::rules::mastermind::Round;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredLogic {
    #[serde(flatten)]
    record: Record,
    #[serde(deserialize_with = "or_default")]
    pick: Pick,
    #[serde(deserialize_with = "or_default")]
    day: Option<String>,
    #[serde(deserialize_with = "or_default")]
    daily: Option<Solving>,
    #[serde(deserialize_with = "or_default")]
    easy: Option<Solving>,
    #[serde(deserialize_with = "or_default")]
    medium: Option<Solving>,
    #[serde(deserialize_with = "or_default")]
    hard: Option<Solving>,
}

impl Part for Logic {
    const KEY: &'static str = "logic";
    type Stored = StoredLogic;

    fn load(&self, stored: StoredLogic) -> Option<Self> {
        let StoredLogic { record, pick, day, daily, easy, medium, hard } = stored;
        let day = day.as_deref().and_then(Day::from_iso);
        Some(Self { pick, day, solvings: [daily, easy, medium, hard], record })
    }

    fn store(&self, _: &Value) -> StoredLogic {
        let Self { pick, day, solvings: [daily, easy, medium, hard], record } = self.clone();
        StoredLogic { record, pick, day: day.map(Day::iso), daily, easy, medium, hard }
    }
}

stored_as!(
    Pick,
    String,
    |pick| if let Pick::Graded(grade) = pick { grade.key() } else { "daily" }.into(),
    |key| Some(Grade::with_key(&key).map_or(Pick::Daily, Pick::Graded))
);

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    grade: Grade,
    guesses: Vec<String>,
    round: Round,
}

stored_as!(Solving, SavedPuzzle, SavedPuzzle::of, SavedPuzzle::resume);

impl SavedPuzzle {
    fn of(Solving { riddle, round }: &Solving) -> Self {
        let guesses = riddle.guesses.iter().map(ToString::to_string).collect();
        Self { grade: riddle.grade, guesses, round: round.clone() }
    }

    fn resume(self) -> Option<Solving> {
        let Self { grade, guesses, round } = self;
        let (board, code) = (round.board(), round.secret());
        let guesses = guesses.iter().map(|it| board.read(it).ok()).collect::<Option<_>>()?;
        Some(Solving { riddle: Riddle { board, grade, code, guesses }, round })
    }
}
