//! The text in a field.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Element;

/// A directive that keeps a field showing `text`, where `bind:value` would not do.
///
/// An email or number field reports less than it shows, such as no final space. Writing that back
/// would change what was typed, and move the caret.
pub fn showing(field: Element, text: Signal<String>) {
    Effect::new(move || show(&field, &text.get()));
}

fn show(field: &Element, text: &str) {
    let (name, text) = (JsValue::from("value"), JsValue::from(text));
    if Reflect::get(field, &name).is_ok_and(|shown| shown != text) {
        let _ = Reflect::set(field, &name, &text);
    }
}
