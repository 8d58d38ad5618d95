//! A challenge that came as a link: the player's answer to it, and the round that they send back.

use std::cmp::Ordering;

use super::contest::Contest;
use crate::play::{HintCost, Shuffle, word};
use crate::rules::challenge::{AnyRound, Challenge, Name, Score, judge};
use crate::rules::random::Generator;
use crate::rules::word::lexicon;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(super) challenge: Challenge,
    pub(super) answer: AnyRound,
    pub(super) reply: Option<AnyRound>,
}

impl Duel {
    /// The challenge before any move. Opening it from the save brings back any progress.
    pub fn new(challenge: Challenge) -> Self {
        Self { answer: challenge.round.afresh(), challenge, reply: None }
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    /// The player's round on the challenger's puzzle.
    pub fn answer(&self) -> &AnyRound {
        &self.answer
    }

    /// How the answer compares, once it is finished.
    pub fn result(&self) -> Option<Ordering> {
        judge(&self.answer, &self.challenge.round)
    }

    /// The link's tally and this result, as the player sees them.
    pub fn score(&self) -> Score {
        self.challenge.score.reversed().after(self.result())
    }

    pub fn is_replying(&self) -> bool {
        self.reply.is_some()
    }

    /// Deals another puzzle of the same kind, once: there is no fishing for an easier one.
    pub fn send_one_back(&mut self, shuffle: Shuffle) {
        if self.result().is_some() && self.reply.is_none() {
            self.reply = another(&self.answer, &mut Generator::new(shuffle.number()));
        }
    }

    /// The challenge to send back, once its round is finished.
    pub fn reply(&self, sender: Name) -> Option<Challenge> {
        let round = self.reply.clone().filter(|round| round.outcome().is_some())?;
        Some(Challenge { sender, round, score: self.score() })
    }
}

fn another(like: &AnyRound, chance: &mut Generator) -> Option<AnyRound> {
    Some(match like {
        AnyRound::Word(round) => {
            let mut words = lexicon::words_for(round);
            words.retain(|word| !word.eq_ignore_ascii_case(round.secret().as_str()));
            let word = words.get(chance.below(words.len().max(1))).copied();
            AnyRound::Word(word::new_round(word, round.language(), round.rules())?)
        }
        AnyRound::Code(round) => {
            let mut others = round.board().codes();
            others.retain(|&code| code != round.secret());
            AnyRound::Code(round.afresh_on(others[chance.below(others.len())]))
        }
    })
}

impl Contest for Duel {
    fn current(&self) -> Option<&AnyRound> {
        self.reply.as_ref().or(Some(&self.answer))
    }

    fn current_mut(&mut self) -> Option<&mut AnyRound> {
        self.reply.as_mut().or(Some(&mut self.answer))
    }

    fn hint_cost(&self) -> HintCost {
        let is_compared = self.is_replying() || self.challenge.round.outcome().is_some();
        if is_compared { HintCost::Rank } else { HintCost::Mark }
    }
}
