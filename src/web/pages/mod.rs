//! The pages that are not games.

pub mod contact;
pub mod create;
pub mod lists;
pub mod not_found;
pub mod rules;
pub mod stand_ins;
pub mod stats;
