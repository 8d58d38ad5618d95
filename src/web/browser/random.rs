//! The browser's random source.

use crate::play::Shuffle;
use crate::rules::id::Id;

pub fn shuffle() -> Shuffle {
    // Without a random source, a dull deal is better than none.
    Shuffle::Random(getrandom::u32().unwrap_or_default())
}

pub fn id() -> Id {
    // Two lists with one id would be taken for one, so here nothing dull will do.
    Id::new(getrandom::u64().expect("every browser that runs wasm has a random source"))
}
