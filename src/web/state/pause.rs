//! A short while, as a signal.

use std::time::Duration;

use leptos::prelude::*;

use crate::web::browser::tasks;
use crate::web::lasting::Lasting;

/// A file that comes sooner than this is not mentioned.
pub const UNNOTICED: Duration = Duration::from_millis(300);

/// How long something new stays on screen before a press may replace it: long enough to outlast a
/// doubled tap or the tail of fast typing, short enough to go unnoticed.
pub const TO_BE_SEEN: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub struct Pause(Lasting<RwSignal<Option<TimeoutHandle>>>);

impl Pause {
    pub fn new() -> Self {
        Self(Lasting::default())
    }

    pub fn is_on(self) -> bool {
        self.0.read().is_some()
    }

    /// Starts it, or starts it over.
    pub fn start(self, length: Duration) {
        self.end();
        self.0.set(tasks::after(length, move || self.0.set(None)));
    }

    pub fn end(self) {
        if let Some(timer) = self.0.get_untracked() {
            timer.clear();
            self.0.set(None);
        }
    }
}
