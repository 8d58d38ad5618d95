//! Mastermind, in both roles.

mod breaker;
mod maker;
mod part;
mod saved_round;
mod table;

pub use breaker::Breaker;
pub use maker::Maker;
pub use table::{CodeTable, Warner};
