//! Prints the body of each route's page, in the order of the table, with a NUL after each.
//!
//! It is apart from xtask, so that `trunk serve` and the other chores never compile the views natively.

use decrypt::tooling::{Route, render};

fn main() {
    Route::ALL.iter().for_each(|&route| print!("{}\0", render(route)));
}
