//! The rules, the save, the links and the list reader. `src/lib.rs` mounts this folder, so that its
//! tests reach what is private.

mod boards;
mod challenges;
mod classroom;
mod code_verdicts;
mod codebreaker;
mod contact;
mod daily;
mod data;
mod fuzz;
mod keeper;
mod languages;
mod layout;
mod links;
mod lists;
mod logic;
mod mastermind;
mod progress;
mod rounds;
mod save;
mod save_v2;
mod solver;
mod spelling;
mod support;
mod teams;
mod verdicts;
mod visits;
mod workbooks;
