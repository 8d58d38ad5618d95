//! One team's word.

use serde::{Deserialize, Serialize};

use crate::play::spelling::Question;
use crate::rules::Outcome;
use crate::rules::list::{Activity, List};
use crate::rules::word::Round;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Turn {
    Hangman(Round),
    Spelling(Question),
}

impl Turn {
    pub fn on(list: &List, word: u16) -> Option<Self> {
        match list.setup().activity {
            Activity::Hangman => list.round(word.into()).map(Self::Hangman),
            Activity::Spelling => Some(Self::Spelling(Question::on(word))),
        }
    }

    /// `None` until it is finished.
    pub fn is_won(&self, list: &List) -> Option<bool> {
        match self {
            Self::Hangman(round) => round.outcome().map(|outcome| outcome == Outcome::Won),
            Self::Spelling(question) => question.marking(list).map(|marking| marking.is_right()),
        }
    }

    /// Takes back its last move, and says whether it had one.
    pub fn undo(&mut self) -> bool {
        match self {
            Self::Hangman(round) => round.take_back().is_some(),
            Self::Spelling(question) => {
                question.answer.take().is_some() || std::mem::take(&mut question.is_covered)
            }
        }
    }
}
