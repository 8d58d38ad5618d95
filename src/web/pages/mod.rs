//! One component for each route, and one for puzzles that come as links.

mod contact;
mod create;
mod daily;
mod decrypt;
mod hangman;
mod linked;
mod mastermind;
mod not_found;
mod rules;
mod stats;

pub use self::contact::Contact;
pub use self::create::Create;
pub use self::daily::Daily;
pub use self::decrypt::Decrypt;
pub use self::hangman::Hangman;
pub use self::linked::Linked;
pub use self::mastermind::Mastermind;
pub use self::not_found::{Awaited, NotFound, NotLoaded};
pub use self::rules::Rules;
pub use self::stats::Stats;
