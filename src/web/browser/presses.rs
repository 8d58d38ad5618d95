//! Taps and key presses anywhere on the page, heard before any control acts on them.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::events::{on_window, within};

/// `data-repeats` marks the few that are meant to be tapped twice running, such as a peg's colour.
const CONTROLS: &str =
    ":is(a, button, summary, label.button):not([data-repeats], [data-repeats] *)";

/// A key that goes down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keystroke {
    /// Enter, or Space on a button.
    Press,
    /// The same, held down.
    Held,
    Other,
}

/// `handler` gets the place of the control that was tapped, if any, as a CSS `inset`.
pub fn on_tap(handler: impl Fn(Option<String>) + 'static) {
    on_window("click", move |event| {
        // A click that a key or a screen reader made has no count.
        if event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0) {
            handler(within(&event, CONTROLS).as_ref().map(place_of));
        }
    });
}

/// `may_pass` says whether anything else is to hear of the key.
pub fn filter_keys(may_pass: impl Fn(Keystroke) -> bool + 'static) {
    on_window("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let presses = match key.key().as_str() {
            "Enter" => within(&event, "textarea").is_none(),
            " " => within(&event, "button, summary").is_some(),
            _ => false,
        };
        let keystroke = match (presses, key.repeat()) {
            (false, _) => Keystroke::Other,
            (true, false) => Keystroke::Press,
            (true, true) => Keystroke::Held,
        };
        if !may_pass(keystroke) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}

/// Calls `handler` at each click or key, other than on what `except` selects.
pub fn on_gesture(except: &'static str, handler: impl Fn() + Copy + 'static) {
    for gesture in ["click", "keydown"] {
        on_window(gesture, move |event| {
            if within(&event, except).is_none() {
                handler();
            }
        });
    }
}

fn place_of(control: &Element) -> String {
    let edges = control.get_bounding_client_rect();
    let [top, right, bottom, left] =
        [edges.top(), edges.right(), edges.bottom(), edges.left()].map(|edge| edge as i32);
    format!("{top}px calc(100% - {right}px) calc(100% - {bottom}px) {left}px")
}
