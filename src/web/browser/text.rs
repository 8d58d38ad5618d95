//! Text functions that the browser already has, so that the wasm need not carry them.

use js_sys::JsString;

use super::IS_BROWSER;

/// Capitals for tiles. `ß` stays, because `SS` would be two tiles' worth.
pub fn capitals(text: &str) -> String {
    match text {
        "ß" => text.into(),
        _ if IS_BROWSER => JsString::from(text).to_upper_case().into(),
        _ => text.to_uppercase(),
    }
}

/// The reverse of [`url_encoded`].
pub fn url_decoded(text: &str) -> Option<String> {
    js_sys::decode_uri_component(text).ok().map(String::from)
}

/// Text as part of a URL, with spaces as `%20`.
pub fn url_encoded(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}
