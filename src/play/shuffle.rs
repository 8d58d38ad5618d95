//! Chance, as a front end passes it in.

use crate::rules::random::Generator;

/// Where a deal gets its chance from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    /// A fresh random number. The deal follows the player's deck.
    Random(u32),
    /// The deal at this index under this seed, whatever was played before.
    Fixed(u32, u32),
}

impl Shuffle {
    /// The indexes of a list of `count` words, in its order.
    pub(super) fn order(self, count: usize) -> Vec<u16> {
        let mut order = Vec::from_iter(0..count as u16);
        self.mix(&mut order);
        order
    }

    pub(super) fn mix(self, indexes: &mut [u16]) {
        Generator::new(self.number()).shuffle(indexes);
    }

    /// A number to keep, which tells one pass or one device from another.
    pub(super) fn seed(self) -> u32 {
        Generator::new(self.number()).next() as u32
    }

    pub(super) fn number(self) -> u64 {
        match self {
            Self::Random(seed) => seed.into(),
            Self::Fixed(seed, index) => u64::from(index) << 32 | u64::from(seed),
        }
    }
}
