//! The save: versioned JSON, the same in a browser, a terminal and an exported file.
//! The format is in `docs/formats.md`.

mod document;
mod fields;
mod keeper;
mod migration;

pub use document::{MAX_SAVE_BYTES, Part, Save, SaveError, key_in};
pub(crate) use fields::stored_as;
pub use fields::{or_default, read, to_value};
pub use keeper::{Keeper, Slot, SlotError, Stale, Trouble};
