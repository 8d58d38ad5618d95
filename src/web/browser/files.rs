//! Files that the player opens or saves.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlElement, HtmlInputElement, Url};

use super::tasks;

/// A browser may ask where to put a download before it reads it.
const TO_BE_SAVED: Duration = Duration::from_secs(600);

/// Reads the file that a file field has just been given. `then` gets `None` if that fails.
pub fn read_chosen(change: &Event, limit: usize, then: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let input: HtmlInputElement = leptos::prelude::event_target(change);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    tasks::spawn(async move {
        then(read(&file, limit).await);
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    });
}

/// A file's bytes. It stops one past `limit`, so that a huge file is refused without being read.
async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, limit as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Offers text of a media type as a download.
pub fn download_text(name: &str, kind: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(&[kind, ";charset=utf-8"].concat());
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download(name, &url);
        tasks::after(TO_BE_SAVED, move || _ = Url::revoke_object_url(&url));
    }
}

pub(super) fn download(name: &str, url: &str) {
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", url);
        let _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
}
