//! A small fixed generator (SplitMix64).
//!
//! Saves and links depend on its exact output, so it cannot be a dependency
//! that is free to change its algorithm.

pub(crate) struct Generator(u64);

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`. The bias is below 2⁻⁵⁰ for any list in the game.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A well-mixed number that depends on the seed and on every byte.
pub(crate) fn hash(seed: u64, bytes: &[u8]) -> u64 {
    let mix = |state: u64| Generator::new(state).next();
    bytes.iter().fold(mix(seed), |state, &byte| mix(state ^ u64::from(byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_matches_the_reference_splitmix64() {
        let mut generator = Generator::new(0);
        assert_eq!(generator.next(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(generator.next(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let orders: std::collections::BTreeSet<_> = (0..200)
            .map(|seed| {
                let mut items = [1, 2, 3];
                Generator::new(seed).shuffle(&mut items);
                items
            })
            .collect();
        assert_eq!(orders.len(), 6);
    }
}
