//! Mastermind, in both roles.

mod breaker;
mod host;
mod maker;
mod part;
mod saved_round;

pub use breaker::Breaker;
pub use host::{CodeHost, Warner};
pub use maker::Maker;
