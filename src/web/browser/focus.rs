//! Keeps the focus where typing works, and stray repeats from pressing what they should not.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, KeyboardEvent, MouseEvent};

use super::events::{listen, within};
use super::page;

pub fn keep_on_the_game() {
    // A clicked control does not take the focus: a later Enter would press it again, and letters
    // would go unheard after a link that opened in another tab.
    listen(&window(), "mousedown", |event| {
        if within(&event, ":is(.game, header, footer) :is(a, button, summary)").is_some() {
            event.prevent_default();
            if page::find(".game").is_some() {
                to_main();
            }
        }
    });
    listen(&window(), "keydown", |event| {
        let is_held_enter = |key: &KeyboardEvent| key.repeat() && key.key() == "Enter";
        if event.dyn_ref().is_some_and(is_held_enter) && within(&event, "textarea").is_none() {
            event.prevent_default();
        }
    });
    // When the first tap of two removes its button, the second must not press what took its place.
    let mut pressed: Option<Element> = None;
    listen(&window(), "click", move |event| {
        let is_second = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
        if is_second && pressed.as_ref().is_some_and(|button| !button.is_connected()) {
            event.stop_propagation();
            event.prevent_default();
        }
        pressed = within(&event, "button");
        rescue();
    });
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
