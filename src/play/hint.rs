//! What it costs to take a hint.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintCost {
    /// A win keeps the streak without raising it.
    Score,
    /// A win ranks below a friend's without one.
    Rank,
    /// The result says that it had hints.
    Mark,
    /// The round has had one already.
    Paid,
}

impl HintCost {
    pub(super) fn for_streak(is_scored: bool) -> Self {
        if is_scored { Self::Score } else { Self::Mark }
    }

    /// Only a round's first hint costs anything.
    pub fn unless_paid(self, was_hinted: bool) -> Self {
        if was_hinted { Self::Paid } else { self }
    }
}
