//! The challenges' parts of the save.

use super::duel::Duel;
use super::handover::Handover;
use crate::json::Json;
use crate::play::save::{Part, Save, key_in};
use crate::play::{mastermind, recent, word};
use crate::rules::challenge::{AnyRound, Score};
use crate::rules::language::Language;

impl Part for Duel {
    const KEY: &'static str = "challenges";

    /// One that is not in the save, or has been pushed out of it, stays as it is on screen.
    fn decode(&self, stored: &Json) -> Option<Self> {
        let saved =
            recent::find(stored.as_optional_list()?, self.challenge.id()).and_then(|saved| {
                let (answer, reply) =
                    (decode_round(saved.get("answer"))?, decode_round(saved.get("reply")));
                Some(Self { challenge: self.challenge.clone(), answer, reply })
            });
        Some(saved.unwrap_or_else(|| self.clone()))
    }

    fn encode(&self, stored: &Json) -> Json {
        let fields = vec![
            ("answer", encode_round(Some(&self.answer))),
            ("reply", encode_round(self.reply.as_ref())),
        ];
        recent::with(stored, self.challenge.id(), fields, |other| !is_under_way(other))
    }
}

impl Duel {
    /// Whether this is a link that the player made: the round in it is one that they have played.
    pub fn is_own(&self, save: &Save) -> bool {
        let duels = save.stored(Self::KEY).as_optional_list().unwrap_or_default();
        let dealt = Language::whole().map(|it| key_in("decrypt", it)).chain(["mastermind".into()]);
        let dealt = dealt.map(|game| save.stored(&game).get("round"));
        let mut own =
            duels.iter().map(|duel| duel.get("reply")).chain(dealt).filter_map(decode_round);
        self.challenge.round.outcome().is_some() && own.any(|round| round == self.challenge.round)
    }
}

impl Part for Handover {
    const KEY: &'static str = "handover";

    fn decode(&self, stored: &Json) -> Option<Self> {
        let points = |player| match stored.as_fields()?.get(player) {
            Json::Null => Some(0),
            points => points.as_number(),
        };
        let earlier = Score { won: points("first")?, lost: points("second")?, drawn: 0 };
        Some(Self { earlier, round: decode_round(stored.get("round")) })
    }

    fn encode(&self, _: &Json) -> Json {
        Json::object(vec![
            ("first", Json::number(self.earlier.won)),
            ("second", Json::number(self.earlier.lost)),
            ("round", encode_round(self.round.as_ref())),
        ])
    }
}

/// How many challenges have a round that has been begun and not finished.
pub fn count_under_way(save: &Save) -> usize {
    let duels = save.stored(Duel::KEY).as_optional_list().unwrap_or_default();
    let handed = decode_round(save.stored(Handover::KEY).get("round"));
    duels.iter().filter(|duel| is_under_way(duel)).count()
        + usize::from(handed.is_some_and(|round| round.is_under_way()))
}

fn is_under_way(duel: &Json) -> bool {
    ["answer", "reply"]
        .iter()
        .filter_map(|key| decode_round(duel.get(key)))
        .any(|it| it.is_under_way())
}

fn encode_round(round: Option<&AnyRound>) -> Json {
    match round {
        Some(AnyRound::Word(round)) => word::encode_round(Some(round)),
        Some(AnyRound::Code(round)) => mastermind::encode_round(Some(round)),
        None => Json::Null,
    }
}

fn decode_round(json: &Json) -> Option<AnyRound> {
    let word = word::decode_round(json).map(AnyRound::Word);
    word.or_else(|| mastermind::decode_round(json).map(AnyRound::Code))
}
