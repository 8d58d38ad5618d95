//! One small file for each browser API. Nothing here knows the rules of a game, and nothing outside
//! touches web-sys.
//!
//! A native build has no browser. There, whatever a view calls as it is drawn does nothing or gives
//! a new player's answer, so that pages can be rendered ahead and their state tested.

pub mod audio;
pub mod clock;
pub mod dialog;
mod events;
pub mod fetch;
pub mod field;
pub mod files;
pub mod focus;
pub mod history;
pub mod keys;
pub mod page;
pub mod picture;
pub mod presses;
pub mod random;
pub mod records;
pub mod service_worker;
pub mod share;
pub mod speech;
pub mod storage;
pub mod synth;
pub mod tasks;
pub mod text;

use wasm_bindgen::JsValue;

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// web-sys binds some properties as always there, which in some browsers they are not.
fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}
