//! The rules of the games, and of what goes in and out of them. They hold no display text, and know
//! no browser, terminal, clock or source of chance.

pub mod calendar;
pub mod challenge;
pub mod contact;
pub mod daily;
pub mod id;
pub mod language;
pub mod link;
pub mod list;
pub mod list_result;
pub mod logic;
pub mod mastermind;
pub mod moment;
pub mod random;
pub mod spelling;
pub mod word;

mod outcome;
pub mod skill;

pub use outcome::Outcome;
