//! The save: versioned JSON, the same in a browser, a terminal and an exported file.
//! The format is in `docs/formats.md`.

mod document;
mod keeper;
mod migration;

pub use document::{MAX_SAVE_BYTES, Part, Save, SaveError, key_in};
pub use keeper::{Keeper, Shelf, ShelfError, Stale, Trouble};
