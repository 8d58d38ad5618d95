//! The text in a field.

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::Element;

/// Puts text in a field, unless the field already reports that text.
///
/// An email or number field reports less than it shows, such as no final space. Writing that back
/// would change what was typed, and move the caret.
pub fn show(field: &Element, text: &str) {
    let (name, text) = (JsValue::from("value"), JsValue::from(text));
    if Reflect::get(field, &name).is_ok_and(|shown| shown != text) {
        let _ = Reflect::set(field, &name, &text);
    }
}
