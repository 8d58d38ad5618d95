//! What the word games share.

mod deck;
mod hand;
mod saved_round;
mod table;

pub(super) use deck::Deck;
pub(super) use hand::Hand;
pub use table::{WordTable, new_round};
