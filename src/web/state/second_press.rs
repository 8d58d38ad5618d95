//! Makes a doubled tap or Enter one action, for every control at once.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::{Pause, unsubscribe_on_cleanup};
use crate::web::browser::events::{listen, within};

/// The two halves of a double tap are up to 300 ms apart.
const DOUBLE: Duration = Duration::from_millis(400);
/// `data-repeats` marks the few that are meant to be tapped twice running, such as a peg's colour.
const CONTROLS: &str = ":is(a, button, summary, label.button):not([data-repeats])";

#[derive(Clone, Copy)]
pub struct SecondPress {
    /// The place of the control that was last tapped, as a CSS `inset`.
    place: RwSignal<String>,
    after_tap: Pause,
    after_enter: Pause,
}

impl SecondPress {
    pub(super) fn new() -> Self {
        let guard =
            Self { place: RwSignal::default(), after_tap: Pause::new(), after_enter: Pause::new() };
        listen(&window(), "click", move |event| guard.on_click(&event));
        listen(&window(), "keydown", move |event| guard.on_key(&event));
        guard
    }

    /// The place to keep covered, so that a second tap there reaches neither the same control nor
    /// whatever has replaced it.
    pub fn shielded(self) -> Option<String> {
        unsubscribe_on_cleanup();
        self.after_tap.is_on().then(|| self.place.get())
    }

    /// Whether Enter would now be taken for the second half of a doubled one.
    pub fn holds_enter(self) -> bool {
        self.after_enter.is_on()
    }

    fn on_click(self, event: &Event) {
        // A click that a key or a screen reader made has no count.
        if event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0) {
            self.after_enter.end();
            if let Some(control) = within(event, CONTROLS) {
                self.place.set(place_of(&control));
                self.after_tap.start(DOUBLE);
            }
        }
    }

    fn on_key(self, event: &Event) {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let presses = match key.key().as_str() {
            "Enter" => within(event, "textarea").is_none(),
            " " => within(event, "button, summary").is_some(),
            _ => false,
        };
        if !presses {
            self.after_enter.end();
        } else if key.repeat() || self.holds_enter() {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            self.after_enter.start(DOUBLE);
        }
    }
}

fn place_of(control: &Element) -> String {
    let edges = control.get_bounding_client_rect();
    let [top, right, bottom, left] =
        [edges.top(), edges.right(), edges.bottom(), edges.left()].map(|edge| edge as i32);
    format!("{top}px calc(100% - {right}px) calc(100% - {bottom}px) {left}px")
}
