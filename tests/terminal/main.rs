//! The terminal game, driven as the real program.

#![cfg(not(target_arch = "wasm32"))]

mod challenges;
mod classroom;
mod files;
mod languages;
mod logic;
mod mastermind;
mod player;
mod saves;
mod words;
