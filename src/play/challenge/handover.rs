//! Two players on one device, who take turns to set a secret and to crack it.

use std::cmp::Ordering;

use super::contest::Contest;
use crate::play::HintCost;
use crate::play::decrypt::Decrypt;
use crate::play::mastermind::Breaker;
use crate::play::save::Save;
use crate::rules::challenge::{AnyRound, Score, judge};
use crate::rules::link::Puzzle;
use crate::rules::mastermind::{Code, Round};
use crate::rules::word::{Letter, Level, Secret};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handover {
    /// The turns before this one, as player 1 sees them.
    pub(super) earlier: Score,
    pub(super) round: Option<AnyRound>,
}

impl Handover {
    /// Who sets this turn's secret, and who cracks it: players 1 and 2.
    pub fn players(&self) -> (u8, u8) {
        if self.earlier.rounds().is_multiple_of(2) { (1, 2) } else { (2, 1) }
    }

    /// Who has this turn's point, once it is over.
    pub fn winner(&self) -> Option<u8> {
        let (round, (setter, cracker)) = (self.round.as_ref()?, self.players());
        Some(if judge(round, &round.afresh())?.is_gt() { cracker } else { setter })
    }

    /// With this turn, as player 1 sees it.
    pub fn score(&self) -> Score {
        let for_player_1 = |winner| if winner == 1 { Ordering::Greater } else { Ordering::Less };
        self.earlier.after(self.winner().map(for_player_1))
    }

    /// Starts a turn, unless one is laid out.
    pub fn hand_over(&mut self, round: AnyRound) {
        self.round.get_or_insert(round);
    }

    /// Moves on from a finished turn, or takes back a secret that no one has guessed at.
    pub fn go_on(&mut self) {
        self.earlier = self.score();
        self.round.take_if(|round| !round.is_under_way());
    }

    /// Ends the match.
    pub fn clear_score(&mut self) {
        *self = Self::default();
    }
}

impl Contest for Handover {
    fn current(&self) -> Option<&AnyRound> {
        self.round.as_ref()
    }

    fn current_mut(&mut self) -> Option<&mut AnyRound> {
        self.round.as_mut()
    }

    fn hint_cost(&self) -> HintCost {
        HintCost::Mark
    }
}

/// A round on a word of the player's own, at their level of Decrypt. It is `None` unless that is five
/// letters from A to Z, in either case and with any accents.
pub fn set_word(typed: &str, save: &Save) -> Option<AnyRound> {
    let key = |character| Letter::new(character).map(Letter::as_char).filter(char::is_ascii);
    let word: String = typed.chars().map(key).collect::<Option<_>>()?;
    let secret = Secret::new(&word.to_ascii_lowercase()).ok();
    let level = save.part::<Decrypt>().unwrap_or_default().level();
    Puzzle::Word(secret.filter(|_| word.len() == Level::WORD_LENGTH)?, level).round()
}

/// The same for a code, on their board.
pub fn set_code(code: Code, save: &Save) -> AnyRound {
    AnyRound::Code(Round::new(code, save.part::<Breaker>().unwrap_or_default().board()))
}
