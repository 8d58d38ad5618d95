//! The word games. Decrypt and Hangman are one engine with two values of [`Rules`].

mod alphabets;
mod category;
mod debrief;
mod keyboard;
mod letter;
mod level;
pub mod lexicon;
mod mask;
mod moves;
mod round;
mod rules;
mod secret;
mod solver;
mod verdict;

pub use keyboard::Keyboard;
pub use letter::Letter;
pub use level::Level;
pub use mask::Mask;
pub use moves::{Event, Move, Refusal};
pub use round::{Round, Tile};
pub use rules::Rules;
pub use secret::{Secret, SecretError};
pub use {
    category::Category,
    debrief::{Debrief, Step, meaning},
    level::lines,
    rules::{MOST_LIVES, PICTURE_STROKES, strokes_drawn},
    solver::{Odds, hint, solve},
    verdict::{Kind, Verdict},
};
