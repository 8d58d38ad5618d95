//! Requests. Each ends within a set time, with an answer or with the cause of its failure.

use std::cell::Cell;

use js_sys::{JsString, Object, Promise};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestCache, RequestInit, RequestRedirect, Response};

/// The longest wait for a whole answer.
const PATIENCE_MS: u32 = 15_000;

/// Why a request gave nothing usable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Unreachable,
    TimedOut,
    /// The host answered with an error.
    Missing,
    /// Something else came in the file's place, such as a network's sign-in page.
    WrongAnswer,
}

thread_local! {
    static LAST_FAULT: Cell<Option<Fault>> = const { Cell::new(None) };
}

/// Why the last of the site's files to fail did so.
pub fn last_fault() -> Fault {
    LAST_FAULT.get().unwrap_or(Fault::Unreachable)
}

/// One of the site's files, whole, if its text passes `is_sound`.
pub async fn text(url: &str, is_sound: fn(&str) -> bool) -> Result<String, Fault> {
    let text = String::from(file(url, |_| true).await?.1);
    if is_sound(&text) { Ok(text) } else { Err(noted(Fault::WrongAnswer)) }
}

fn noted(fault: Fault) -> Fault {
    LAST_FAULT.set(Some(fault));
    fault
}

/// The same for a file that stays outside the wasm's memory.
pub(super) async fn file(
    url: &str,
    is_sound: fn(&JsString) -> bool,
) -> Result<(Response, JsString), Fault> {
    let options = RequestInit::new();
    if LAST_FAULT.get().is_some() {
        // The browser may have cached the wrong answer.
        options.set_cache(RequestCache::Reload);
    }
    let checked =
        request(url, options).await.and_then(|(response, body)| match response.status() {
            200 if is_sound(&body) => Ok((response, body)),
            200 => Err(Fault::WrongAnswer),
            _ => Err(Fault::Missing),
        });
    checked.map_err(noted)
}

/// The wasm splitter's loader calls this in place of `fetch`: see `xtask/src/split.rs`.
#[wasm_bindgen(js_name = fetchChunk)]
pub fn fetch_chunk(url: &Object) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let url = String::from(url.to_string());
        spawn_local(async move {
            let _ = match file(&url, |body| body.starts_with("\0asm", 0)).await {
                Ok((response, _)) => resolve.call1(&JsValue::NULL, &response),
                Err(_) => reject.call1(&JsValue::NULL, &url.into()),
            };
        });
    })
}

/// Whether the host answers with a redirect. Where it leads is not for a page to know.
pub async fn is_redirected(url: &str) -> bool {
    let options = RequestInit::new();
    options.set_redirect(RequestRedirect::Manual);
    options.set_cache(RequestCache::NoStore);
    // No other answer from this origin hides its status.
    request(url, options).await.is_ok_and(|(response, _)| response.status() == 0)
}

/// Posts JSON, and returns the answer's status and body.
pub async fn post_json(url: &str, json: &str) -> Result<(u16, String), Fault> {
    let headers = Headers::new().map_err(|_| Fault::Unreachable)?;
    for name in ["Content-Type", "Accept"] {
        let _ = headers.set(name, "application/json");
    }
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_headers(&headers);
    options.set_body(&json.into());
    request(url, options).await.map(|(response, body)| (response.status(), body.into()))
}

/// The response, still unread, and a copy of its body.
async fn request(url: &str, options: RequestInit) -> Result<(Response, JsString), Fault> {
    let deadline = AbortSignal::timeout_with_u32(PATIENCE_MS);
    options.set_signal(Some(&deadline));
    let fault = |_: JsValue| if deadline.aborted() { Fault::TimedOut } else { Fault::Unreachable };
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await;
    let response: Response = response.map_err(fault)?.unchecked_into();
    let body = response.clone().and_then(|copy| copy.text()).map_err(fault)?;
    Ok((response, JsFuture::from(body).await.map_err(fault)?.unchecked_into()))
}
