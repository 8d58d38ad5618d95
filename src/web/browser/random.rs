//! The browser's random source.

use crate::play::Shuffle;

pub fn shuffle() -> Shuffle {
    // Without a random source, a dull deal is better than none.
    Shuffle::Random(getrandom::u32().unwrap_or_default())
}
