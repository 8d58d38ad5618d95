//! Requests.

use decrypt::contact::Failure;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

/// The longest wait for a whole answer.
const PATIENCE_MS: u32 = 15_000;

/// The text of one of the site's files.
pub async fn text(url: &str) -> Option<String> {
    let (status, body) = request(url, RequestInit::new()).await.ok()?;
    (status == 200).then_some(body)
}

/// Posts JSON, and returns the answer's status and body.
pub async fn post_json(url: &str, json: &str) -> Result<(u16, String), Failure> {
    let headers = Headers::new().map_err(|_| Failure::Unreachable)?;
    for name in ["Content-Type", "Accept"] {
        let _ = headers.set(name, "application/json");
    }
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_headers(&headers);
    options.set_body(&json.into());
    request(url, options).await
}

async fn request(url: &str, options: RequestInit) -> Result<(u16, String), Failure> {
    let deadline = AbortSignal::timeout_with_u32(PATIENCE_MS);
    options.set_signal(Some(&deadline));
    let failure =
        |_: JsValue| if deadline.aborted() { Failure::TimedOut } else { Failure::Unreachable };
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await;
    let response: Response = response.map_err(failure)?.unchecked_into();
    let body = JsFuture::from(response.text().map_err(failure)?).await.map_err(failure)?;
    Ok((response.status(), body.as_string().unwrap_or_default()))
}
