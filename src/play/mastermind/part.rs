//! Mastermind's part of the save. Each role has its own fields in it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::breaker::Breaker;
use super::maker::Maker;
use crate::play::record::Record;
use crate::play::save::{Part, or_default, read, to_value};
use crate::rules::mastermind::{Board, Clue, MakerRound, Round, Row, Rows};

const KEY: &str = "mastermind";
/// Far more than play can make, so that a damaged save cannot make the page slow.
const MOST_MAKER_ROWS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredBreaker {
    #[serde(flatten)]
    classic: Record,
    #[serde(deserialize_with = "or_default")]
    board: Board,
    #[serde(deserialize_with = "or_default")]
    rows: Rows,
    /// By the other boards' keys. A later release may know more boards.
    records: Map<String, Value>,
    #[serde(deserialize_with = "or_default")]
    round: Option<Round>,
    #[serde(deserialize_with = "or_default")]
    unrated: bool,
}

impl Part for Breaker {
    const KEY: &'static str = KEY;
    type Stored = StoredBreaker;

    fn load(&self, stored: StoredBreaker) -> Option<Self> {
        let StoredBreaker { classic, board, rows, records, round, unrated } = stored;
        let known =
            records.iter().filter_map(|(key, record)| Some((Board::with_key(key)?, record)));
        let others = known.filter(|(board, _)| *board != Board::CLASSIC);
        let others = others.map(|(board, it)| Some((board, read(it)?))).collect::<Option<_>>()?;
        Some(Self { board, length: rows, classic, others, round, awaits_verdict: unrated })
    }

    fn store(&self, _: &Value) -> StoredBreaker {
        let Self { board, length, classic, others, round, awaits_verdict } = self.clone();
        let records = others.iter().map(|(board, it)| (board.key(), to_value(it))).collect();
        StoredBreaker { classic, board, rows: length, records, round, unrated: awaits_verdict }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StoredMaker {
    /// Each row's guess, and its black and white pegs.
    #[serde(deserialize_with = "or_default")]
    maker: Option<Vec<(String, u8, u8)>>,
    #[serde(deserialize_with = "or_default")]
    maker_board: Option<String>,
    #[serde(deserialize_with = "or_default")]
    maker_code: Option<String>,
}

impl Part for Maker {
    const KEY: &'static str = KEY;
    type Stored = StoredMaker;

    fn load(&self, stored: StoredMaker) -> Option<Self> {
        let mut maker = Self { round: stored.replay(), shown: None };
        let shown = maker.round().zip(stored.maker_code);
        maker.show(shown.and_then(|(round, code)| round.board().read(&code).ok()));
        Some(maker)
    }

    fn store(&self, old: &Value) -> StoredMaker {
        // What a dropped round left behind must count as a change when the next one begins.
        let Some(round) = self.round() else {
            return StoredMaker { maker: None, ..read(old).unwrap_or_default() };
        };
        let row = |Row { guess, clue }: &Row| (guess.to_string(), clue.black, clue.white);
        StoredMaker {
            maker: Some(round.rows().iter().map(row).collect()),
            maker_board: Some(round.board().key()),
            maker_code: self.shown.map(|code| code.to_string()),
        }
    }
}

impl StoredMaker {
    fn replay(&self) -> Option<MakerRound> {
        let board = self.maker_board.as_deref().map_or(Some(Board::CLASSIC), Board::with_key)?;
        let mut round = MakerRound::new(board);
        for &(ref guess, black, white) in
            self.maker.as_ref().filter(|it| it.len() <= MOST_MAKER_ROWS)?
        {
            round
                .score(Row { guess: board.read(guess).ok()?, clue: Clue { black, white } })
                .ok()?;
        }
        Some(round)
    }
}
