//! The pages that are not games.

mod backup;
pub mod contact;
pub mod create;
pub mod hand_in;
pub mod homework;
pub mod lists;
pub mod not_found;
pub mod print;
pub mod rules;
pub mod settings;
pub mod stand_ins;
pub mod stats;
