//! Makes a doubled tap or Enter one action, for every control at once.

use std::time::Duration;

use leptos::prelude::*;

use super::pause::Pause;
use crate::web::browser::presses::{self, Keystroke};

/// The two halves of a double tap are up to 300 ms apart.
const DOUBLE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct SecondPress {
    /// The place of the control that was last tapped, as a CSS `inset`.
    place: RwSignal<String>,
    after_tap: Pause,
    after_enter: Pause,
}

impl SecondPress {
    pub(super) fn new() -> Self {
        let (place, after_tap, after_enter) = (RwSignal::default(), Pause::new(), Pause::new());
        presses::on_tap(move |control| {
            after_enter.end();
            if let Some(control) = control {
                place.set(control);
                after_tap.start(DOUBLE);
            }
        });
        presses::filter_keys(move |keystroke| {
            match keystroke {
                Keystroke::Other => after_enter.end(),
                Keystroke::Press if !after_enter.is_on() => after_enter.start(DOUBLE),
                Keystroke::Press | Keystroke::Held => return false,
            }
            true
        });
        Self { place, after_tap, after_enter }
    }

    /// The place to keep covered, so that a second tap there reaches neither the same control nor
    /// whatever has replaced it.
    pub fn shielded(self) -> Option<String> {
        self.after_tap.is_on().then(|| self.place.get())
    }

    /// Whether Enter would now be taken for the second half of a doubled one.
    pub fn holds_enter(self) -> bool {
        self.after_enter.is_on()
    }
}
