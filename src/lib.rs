//! The rules of Decrypt, Hangman and Mastermind.
//!
//! Nothing here reads a clock, a random source, storage or the network: the web app and the
//! terminal game pass in a seed and a date as plain values.
//!
//! | Module | Holds |
//! |---|---|
//! | [`word`] | letters, and the round that Decrypt and Hangman share |
//! | [`mastermind`] | codes, clues, the round and the codebreaker |
//! | [`list`] | anyone's own words |
//! | [`link`] | puzzles as links |
//!
//! What these pages show is stable. Items hidden from them serve this package's own front ends,
//! and may change in any release.
//!
//! ```
//! use decrypt::Outcome;
//! use decrypt::word::{Level, Round, Rules, Secret};
//!
//! let rules = Rules::decrypt(Level::Medium);
//! let mut round = Round::new(Secret::new("house").unwrap(), rules);
//! for typed in ["o", "z", "h", "u", "s", "e"] {
//!     round.play(rules.read(typed).unwrap()).unwrap();
//! }
//! assert_eq!(round.outcome(), Some(Outcome::Won));
//! assert_eq!(round.attempts_left(), 7);
//! ```

#![warn(missing_docs)]

pub mod link;
pub mod list;
pub mod mastermind;
pub mod word;

#[doc(hidden)]
pub mod calendar;
#[doc(hidden)]
pub mod contact;
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod route;
#[doc(hidden)]
pub mod say;

mod errors;
mod outcome;
mod random;

pub use outcome::Outcome;
