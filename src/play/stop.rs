//! What it costs to stop a round.

use super::record::Streak;

/// What stopping would do now. A front end asks first wherever something is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Nothing has been guessed, and the round is put away.
    Free,
    /// Nothing has been guessed, and the puzzle stays as it is: a daily, or one from a link.
    Untouched,
    /// It is a loss, which ends this streak.
    Loss(u32),
    /// It is a loss of a puzzle that cannot be played again.
    Final,
    /// A list's word counts as missed.
    Skip,
}

impl Stop {
    /// For a dealt round, which plays for a streak.
    pub(super) fn for_score(is_under_way: bool, streak: Streak) -> Self {
        if is_under_way { Self::Loss(streak.current) } else { Self::Free }
    }

    /// For a puzzle that is played once.
    pub(super) fn for_set_puzzle(is_under_way: bool) -> Self {
        if is_under_way { Self::Final } else { Self::Untouched }
    }
}
