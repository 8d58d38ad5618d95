//! How well the rounds of a game have been played, luck aside. Its size does not grow with play.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::word::{Debrief, Round, lexicon};

/// How many rounds' skill is kept.
const RECENT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rating {
    /// The rounds that were set against par. Those of a version 1 save were not.
    pub rated: u32,
    pub under_par: u32,
    /// The latest last.
    #[serde(deserialize_with = "out_of_100")]
    pub skills: Vec<u8>,
}

impl Rating {
    /// Counts a round, if it is finished and its word is one that its level deals.
    pub(super) fn record(&mut self, round: &Round) {
        if let Some(debrief) =
            round.outcome().and_then(|_| Debrief::of(round, &lexicon::words_for(round)))
        {
            self.add(debrief.is_under_par, debrief.skill());
        }
    }

    pub(super) fn add(&mut self, is_under_par: bool, skill: Option<u8>) {
        self.rated = self.rated.saturating_add(1);
        self.under_par = self.under_par.saturating_add(is_under_par.into());
        self.skills.extend(skill);
        if self.skills.len() > RECENT {
            self.skills.remove(0);
        }
    }
}

fn out_of_100<'de, D: Deserializer<'de>>(field: D) -> Result<Vec<u8>, D::Error> {
    let skills = Vec::deserialize(field)?;
    skills.iter().all(|&skill| skill <= 100).then_some(skills).ok_or(D::Error::custom("over 100"))
}
