//! The classroom's records in `localStorage`, each under a key of its own.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::events::on_window;
use super::storage::is_open;
use super::{IS_BROWSER, has};
use crate::play::classroom::{Full, Records};

/// Other sites may share the origin.
const PREFIX: &str = "decrypt.";
/// Written and deleted at once, which is the only way to learn how much room there is.
const PROBE: &str = "decrypt.probe";

pub struct LocalRecords;

impl Records for LocalRecords {
    fn keys(&self) -> Vec<String> {
        let keys = is_open().then(|| js_sys::Object::keys(&LocalStorage::raw()).to_vec());
        let own = |key: &wasm_bindgen::JsValue| Some(key.as_string()?.strip_prefix(PREFIX)?.into());
        keys.iter().flatten().filter_map(own).collect()
    }

    fn get(&self, key: &str) -> Option<Value> {
        is_open().then(|| LocalStorage::get([PREFIX, key].concat()).ok())?
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), Full> {
        is_open()
            .then(|| LocalStorage::set([PREFIX, key].concat(), value).ok())
            .flatten()
            .ok_or(Full)
    }

    fn delete(&mut self, key: &str) {
        if is_open() {
            LocalStorage::delete([PREFIX, key].concat());
        }
    }

    fn has_room(&self, characters: usize) -> bool {
        let fits = is_open() && LocalStorage::set(PROBE, "x".repeat(characters)).is_ok();
        if fits {
            LocalStorage::delete(PROBE);
        }
        fits
    }

    fn size_of(&self, key: &str, value: &Value) -> usize {
        PREFIX.len() + key.len() + value.to_string().chars().count()
    }
}

/// Calls `handler` with each key that another tab changes, or with `None` if any may have changed.
pub fn on_change(handler: impl Fn(Option<&str>) + Copy + 'static) {
    on_window("storage", move |event| match event.dyn_ref().and_then(StorageEvent::key) {
        Some(key) => key.strip_prefix(PREFIX).into_iter().for_each(|key| handler(Some(key))),
        None => handler(None),
    });
    // A page brought back from the back-forward cache has missed the storage events.
    on_window("pageshow", move |_| handler(None));
}

/// Asks the browser not to clear this site's storage when it wants room. It may say no.
pub fn ask_to_persist() {
    if IS_BROWSER && has(&window().navigator(), "storage") {
        let storage = window().navigator().storage();
        if let Some(Ok(answer)) = has(&storage, "persist").then(|| storage.persist()) {
            super::tasks::spawn(async { _ = wasm_bindgen_futures::JsFuture::from(answer).await });
        }
    }
}
