//! One go through a whole list, in any activity.

use serde::{Deserialize, Serialize};

use super::Shuffle;
use crate::rules::list::Activity;
use crate::rules::list_result::Answer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pass {
    #[serde(rename = "pass")]
    pub number: u32,
    /// The random number that it began with. One that was finished before ids has none.
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedPass {
    pub pass: Pass,
    pub activity: Activity,
    pub answers: Vec<Answer>,
}

impl Pass {
    /// The first is number 1.
    pub(super) fn next(self, shuffle: Shuffle) -> Self {
        Self { number: self.number.saturating_add(1), seed: Some(shuffle.seed()) }
    }

    /// As it was saved. One that was begun before ids, and is not finished, takes the seed of a
    /// `fresh` one.
    pub(super) fn resumed(self, fresh: Self, is_finished: bool) -> Self {
        Self { seed: self.seed.or(fresh.seed.filter(|_| !is_finished)), ..self }
    }
}
