//! Generators of the files under `data/`, and of music to listen to.

pub mod music;
pub mod screenshots;
mod search;
pub mod strategy;
pub mod words;
