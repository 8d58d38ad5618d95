//! What the word games share.

mod deck;
mod hand;
mod host;
mod saved_round;

pub(super) use deck::Deck;
pub(super) use hand::Hand;
pub use host::{WordHost, new_round};
