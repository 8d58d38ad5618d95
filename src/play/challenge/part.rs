//! The challenges' parts of the save.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::duel::Duel;
use super::handover::Handover;
use crate::play::recent::{self, Recent};
use crate::play::save::{Part, Save, key_in, or_default, read, stored_as, to_value};
use crate::rules::challenge::{AnyRound, Score};
use crate::rules::language::Language;
use crate::rules::link::PuzzleId;

stored_as!(
    AnyRound,
    Value,
    |round| match round {
        AnyRound::Word(round) => to_value(round),
        AnyRound::Code(round) => to_value(round),
    },
    |round| read(&round).map(AnyRound::Word).or_else(|| read(&round).map(AnyRound::Code))
);

#[derive(Serialize, Deserialize)]
pub struct SavedDuel {
    answer: AnyRound,
    #[serde(default, deserialize_with = "or_default")]
    reply: Option<AnyRound>,
}

impl Recent for Duel {
    const LIST: &'static str = "challenges";
    type Saved = SavedDuel;

    fn id(&self) -> PuzzleId {
        self.challenge.id()
    }

    fn resumed(&self, SavedDuel { answer, reply }: SavedDuel) -> Option<Self> {
        Some(Self { challenge: self.challenge.clone(), answer, reply })
    }

    fn saved(&self) -> SavedDuel {
        SavedDuel { answer: self.answer.clone(), reply: self.reply.clone() }
    }

    fn is_unfinished(saved: &SavedDuel) -> bool {
        saved.reply.iter().chain([&saved.answer]).any(AnyRound::is_under_way)
    }
}

impl Duel {
    /// Whether this is a link that the player made: the round in it is one that they have played.
    pub fn is_own(&self, save: &Save) -> bool {
        let games = Language::whole().map(|it| key_in("decrypt", it)).chain(["mastermind".into()]);
        let dealt = games.filter_map(|game| read(&save.stored(&game)["round"]));
        let mut own = recent::all::<Self>(save).filter_map(|duel| duel.reply).chain(dealt);
        self.challenge.round.outcome().is_some() && own.any(|round| round == self.challenge.round)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredHandover {
    /// Each player's points before this turn.
    first: u16,
    second: u16,
    #[serde(deserialize_with = "or_default")]
    round: Option<AnyRound>,
}

impl Part for Handover {
    const KEY: &'static str = "handover";
    type Stored = StoredHandover;

    fn load(&self, StoredHandover { first, second, round }: StoredHandover) -> Option<Self> {
        Some(Self { earlier: Score { won: first, lost: second, drawn: 0 }, round })
    }

    fn store(&self, _: &Value) -> StoredHandover {
        let Self { earlier, round } = self.clone();
        StoredHandover { first: earlier.won, second: earlier.lost, round }
    }
}

/// How many challenges have a round that has been begun and not finished.
pub fn count_under_way(save: &Save) -> usize {
    let handed = save.part::<Handover>().and_then(|it| it.round);
    recent::count_unfinished::<Duel>(save) + usize::from(handed.is_some_and(|it| it.is_under_way()))
}
