//! The running tally between two players.

use std::cmp::Ordering;

/// The rounds so far, as one of the two sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u16,
    pub lost: u16,
    pub drawn: u16,
}

impl Score {
    /// As the other player sees them.
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }

    /// With one more round, if that has been judged.
    pub fn after(mut self, round: Option<Ordering>) -> Self {
        let count = match round {
            Some(Ordering::Greater) => &mut self.won,
            Some(Ordering::Less) => &mut self.lost,
            Some(Ordering::Equal) => &mut self.drawn,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }

    pub fn rounds(self) -> usize {
        [self.won, self.lost, self.drawn].into_iter().map(usize::from).sum()
    }
}
