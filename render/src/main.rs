//! Prints the body of each route's page, in the order of the table and a language at a time, with a
//! NUL after each.
//!
//! It is apart from xtask, so that `trunk serve` and the other chores never compile the views natively.

use decrypt::tooling::{Language, Route, render, speak};

fn main() {
    for language in Language::whole() {
        speak(language);
        Route::ALL.iter().for_each(|&route| print!("{}\0", render(route)));
    }
}
