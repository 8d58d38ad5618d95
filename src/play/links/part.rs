//! The links' part of the save.

use serde::{Deserialize, Serialize};

use super::{ListRun, Visit};
use crate::play::Pass;
use crate::play::recent::Recent;
use crate::play::save::or_default;
use crate::rules::link::PuzzleId;
use crate::rules::{Outcome, mastermind, word};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedVisit {
    #[serde(flatten)]
    pass: Pass,
    order: Vec<u16>,
    #[serde(default, deserialize_with = "or_default")]
    first_missed: Vec<u16>,
    /// `w` or `x` for each finished word.
    results: String,
    #[serde(default, deserialize_with = "or_default")]
    word: Option<word::Round>,
    #[serde(default, deserialize_with = "or_default")]
    code: Option<mastermind::Round>,
}

impl Recent for Visit {
    const LIST: &'static str = "links";
    type Saved = SavedVisit;

    fn id(&self) -> PuzzleId {
        self.id
    }

    fn resumed(&self, saved: SavedVisit) -> Option<Self> {
        let visit = saved.into_visit(self.id)?;
        Some(Self { pass: visit.pass.resumed(self.pass, visit.run.has_been_through()), ..visit })
    }

    fn saved(&self) -> SavedVisit {
        let Self { pass, run: ListRun { order, results, first_missed }, word, code, .. } =
            self.clone();
        let results =
            results.iter().map(|it| if *it == Outcome::Won { 'w' } else { 'x' }).collect();
        SavedVisit { pass, order, first_missed, results, word, code }
    }

    fn is_unfinished(saved: &SavedVisit) -> bool {
        saved
            .clone()
            .into_visit(PuzzleId::default())
            .is_some_and(|it| it.has_begun() && !it.is_finished())
    }
}

impl SavedVisit {
    fn into_visit(self, id: PuzzleId) -> Option<Visit> {
        let Self { pass, order, first_missed, results, word, code } = self;
        // A word that is still open keeps a place for its result.
        let is_open = word.as_ref().is_some_and(|round| round.outcome().is_none());
        let marks = results.bytes().take(order.len().checked_sub(is_open.into())?);
        let results =
            marks.map(|it| if it == b'w' { Outcome::Won } else { Outcome::Lost }).collect();
        let run = ListRun { order, results, first_missed };
        (word.is_some() || code.is_some()).then_some(Visit { id, pass, run, word, code })
    }
}
