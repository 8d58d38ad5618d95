//! What the word games share.

mod deck;
mod saved_round;
mod table;

pub(super) use deck::Deck;
pub use saved_round::{decode_round, encode_round};
pub(super) use table::play_for_score;
pub use table::{WordTable, new_round};
