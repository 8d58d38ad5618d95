//! What the word games share.

mod deck;
mod saved_round;
mod table;

pub(super) use deck::Deck;
pub(super) use saved_round::{decode_round, encode_round};
pub use table::WordTable;
pub(super) use table::{new_round, play_for_score};
