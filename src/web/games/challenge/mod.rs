//! Two players against each other, by link or on one device.

mod arena;
mod handover;
mod linked;
mod paths;
mod setter;
mod word_entry;

pub use self::handover::ChallengePage;
pub(super) use self::linked::LinkedChallenge;
