//! Keeps the focus where typing works.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::events::{on_window, within};
use super::{page, tasks};

pub(super) const CONTROLS: &str = ":is(.game, header, footer) :is(a, button, summary)";

/// A clicked control does not take the focus: a later Enter would press it again, and letters would
/// go unheard after a link that opened in another tab.
pub fn keep_off_clicked_controls() {
    on_window("mousedown", |event| {
        if within(&event, CONTROLS).or(within(&event, ".shield")).is_some() {
            event.prevent_default();
        }
    });
    on_window("click", |_| rescue());
}

/// If the focused control is gone by the next frame, the focus moves to the page's content.
pub fn rescue() {
    tasks::next_frame(|| {
        if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
            to_main();
        }
    });
}

pub fn to_main() {
    focus("body > main", true);
}

/// Focuses the field of this id, and scrolls to it.
pub fn to_field(id: &str) {
    focus(&["#", id].concat(), false);
}

fn focus(selector: &str, stay_put: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(stay_put);
    if let Some(element) = page::find(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
