//! One player's round, put to another.

mod any_round;
mod name;
mod score;

use std::cmp::Ordering;

pub use self::any_round::AnyRound;
pub use self::name::Name;
pub use self::score::Score;
use crate::rules::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub sender: Name,
    /// The sender's finished round, or an unplayed one on a secret that they chose.
    pub round: AnyRound,
    /// The earlier rounds between the two, as the sender sees them.
    pub score: Score,
}

impl Challenge {
    /// The first between two players.
    pub fn opening(sender: Name, round: AnyRound) -> Self {
        Self { sender, round, score: Score::default() }
    }
}

/// How a finished answer compares with the round that was put to it.
///
/// A win beats a loss, then a win without hints beats one with them, and then the fewest misses or
/// rows win. A secret that was set by hand goes to whoever cracks it, or else to its setter.
pub fn judge(answer: &AnyRound, against: &AnyRound) -> Option<Ordering> {
    let is_won = answer.outcome()? == Outcome::Won;
    let rank = |round: &AnyRound| {
        let is_won = round.outcome() == Some(Outcome::Won);
        is_won.then(|| (!round.was_hinted(), usize::MAX - round.cost()))
    };
    Some(match against.outcome() {
        Some(_) => rank(answer).cmp(&rank(against)),
        None if is_won => Ordering::Greater,
        None => Ordering::Less,
    })
}
