//! Keeps signals from collecting their dead readers.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// Makes the running effect or memo leave its signals when its owner is cleaned up.
///
/// In Leptos 0.8 a signal keeps an entry for every reader that it ever had, and visits them all on
/// each write. So whatever reads a signal that outlives it calls this, or every round would leave
/// the app a little larger and slower.
pub fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}
