//! Chance, as a front end passes it in.

/// Where a deal gets its chance from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    /// A fresh random number. The deal follows the player's deck.
    Random(u32),
    /// The deal at this index under this seed, whatever was played before.
    Fixed(u32, u32),
}

impl Shuffle {
    pub(super) fn number(self) -> u64 {
        match self {
            Self::Random(seed) => seed.into(),
            Self::Fixed(seed, index) => u64::from(index) << 32 | u64::from(seed),
        }
    }
}
