//! Spell it. It touches no score.

mod practice;
mod question;

pub use practice::Practice;
pub use question::{Question, SpellingHost};
