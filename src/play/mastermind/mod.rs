//! Mastermind, in both roles.

mod breaker;
mod maker;
mod part;
mod table;

pub use breaker::Breaker;
pub use maker::Maker;
pub(super) use part::{decode_round, encode_round};
pub use table::{CodeTable, Warner};
