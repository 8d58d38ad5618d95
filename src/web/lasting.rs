//! Works around a leak in Leptos 0.8: a signal keeps an entry for every reader that it ever had, and
//! visits them all on each write. Without this, every round would leave the app larger and slower.

use std::ops::Deref;

use leptos::prelude::on_cleanup;
use leptos::reactive::graph::{Observer, Subscriber};

/// A signal or a memo that outlives the views that read it: the state of the app, or of a game from
/// round to round. It is used like the one inside, and its readers leave when their components do.
#[derive(Clone, Copy, Default)]
pub struct Lasting<S>(pub S);

impl<S> Deref for Lasting<S> {
    type Target = S;

    fn deref(&self) -> &S {
        if let Some(reader) = Observer::get() {
            on_cleanup(move || reader.clear_sources(&reader));
        }
        &self.0
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use leptos::prelude::*;
    use leptos::reactive::graph::{AnySubscriber, Source, ToAnySubscriber};

    use super::Lasting;

    /// Whether a signal still has an entry for a reader that has been dropped with its component.
    fn leaks(read: fn(RwSignal<u8>) -> u8) -> bool {
        let app = Owner::new();
        let (signal, component) = app.with(|| (RwSignal::new(1), Owner::new()));
        let runs = ArcMemo::new(|runs: Option<&u8>| runs.map_or(1, |runs| runs + 1));
        let reader = component.with(|| ArcMemo::new(move |_| read(signal)));
        assert_eq!((reader.get_untracked(), runs.get_untracked()), (1, 1));
        let id = reader.to_any_subscriber().0;
        component.cleanup();
        drop(reader);
        signal.set(2);
        // Entries cannot be listed, but one that is left keeps out another with its id.
        signal.add_subscriber(AnySubscriber(id, runs.to_any_subscriber().1));
        signal.set(3);
        runs.get_untracked() == 1
    }

    #[test]
    fn a_reader_leaves_a_lasting_signal_with_its_component() {
        assert!(!leaks(|signal| Lasting(signal).get()));
    }

    #[test]
    fn leptos_still_needs_this_file() {
        assert!(leaks(|signal| signal.get()));
    }
}
