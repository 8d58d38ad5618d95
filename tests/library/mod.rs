//! The rules, the save, the links and the list reader, through the library's own interface.

#![cfg(not(target_arch = "wasm32"))]

mod contact;
mod daily;
mod data;
mod fuzz;
mod json;
mod keeper;
mod links;
mod lists;
mod mastermind;
mod progress;
mod rounds;
mod save;
mod solver;
mod support;
