//! One date's round.

use crate::play::word::new_round;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::language::Language;
use crate::rules::word::{Event, Move, Refusal, Round, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sitting {
    pub day: Day,
    pub round: Round,
    /// A guess was made before its date was over.
    pub was_begun_in_time: bool,
}

impl Sitting {
    pub fn new(language: Language, day: Day) -> Option<Self> {
        let round = new_round(daily::word(language, day), language, Rules::decrypt(daily::LEVEL))?;
        Some(Self { day, round, was_begun_in_time: false })
    }

    pub fn play(&mut self, chosen: Move, today: Day) -> Result<Event, Refusal> {
        let event = self.round.play(chosen)?;
        self.was_begun_in_time |= self.round.turns() > 0 && today <= self.day;
        Ok(event)
    }

    /// A round that was begun on its date may be finished on the next.
    pub fn is_late(&self, today: Day) -> bool {
        today > self.day.plus(self.was_begun_in_time.into())
    }
}
