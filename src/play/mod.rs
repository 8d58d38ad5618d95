//! What a player does and keeps: a folder a game, each with its record, its part of the save and its
//! actions. Front ends pass in the date and the chance, and show what comes back.

pub mod challenge;
pub mod classroom;
pub mod daily;
mod day_change;
pub mod decrypt;
pub mod game;
pub mod hangman;
pub mod links;
pub mod logic;
pub mod mastermind;
pub mod rating;
pub mod recent;
pub mod record;
pub mod save;
pub mod settings;
pub mod spelling;
pub mod stats;
pub mod teams;
pub mod transfer;
pub mod word;

mod hint;
mod pass;
mod shuffle;
mod stop;

pub use hint::HintCost;
pub use pass::{FinishedPass, Pass};
pub use shuffle::Shuffle;
pub use stop::Stop;
