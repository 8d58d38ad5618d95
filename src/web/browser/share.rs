//! The share sheet and the clipboard.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::{IS_BROWSER, has};

pub fn has_sheet() -> bool {
    IS_BROWSER && has(&window().navigator(), "share")
}

/// Opens the share sheet. True if it opened, even if the player then cancelled.
pub async fn open_sheet(text: &str) -> bool {
    if !has_sheet() {
        return false;
    }
    let data = ShareData::new();
    data.set_text(text);
    let shared = JsFuture::from(window().navigator().share_with_data(&data)).await;
    shared.err().is_none_or(|error| {
        Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
    })
}

/// True only if the text is now on the clipboard.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
