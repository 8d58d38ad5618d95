//! Keeps the focus where typing works.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::events::{listen, within};
use super::page;

pub fn keep_on_the_game() {
    // A clicked control does not take the focus: a later Enter would press it again, and letters
    // would go unheard after a link that opened in another tab.
    listen(&window(), "mousedown", |event| {
        if within(&event, ":is(.game, header, footer) :is(a, button, summary), .shield").is_some() {
            event.prevent_default();
            if page::find(".game").is_some() && within(&event, ".shield").is_none() {
                to_main();
            }
        }
    });
    listen(&window(), "click", |_| rescue());
}

/// If the focused control is gone by the next frame, the focus moves to the page's content.
pub fn rescue() {
    request_animation_frame(|| {
        if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
            to_main();
        }
    });
}

pub fn to_main() {
    focus("main", true);
}

/// Focuses the first element that matches, and scrolls to it.
pub fn to(selector: &str) {
    focus(selector, false);
}

fn focus(selector: &str, stay_put: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(stay_put);
    if let Some(element) = page::find(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
