//! One small file for each browser API. Nothing here knows the rules of a game.

pub mod audio;
pub mod clock;
pub mod events;
pub mod fetch;
pub mod field;
pub mod files;
pub mod focus;
pub mod keys;
pub mod page;
pub mod random;
pub mod service_worker;
pub mod share;
pub mod storage;
pub mod synth;
pub mod text;

use wasm_bindgen::JsValue;

/// web-sys binds some properties as always there, which in some browsers they are not.
fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}
