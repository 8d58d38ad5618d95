//! `localStorage`. Other sites may share the origin, so every key starts with `decrypt.`.

use crate::play::{Shelf, ShelfError};
use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

const SAVE_KEY: &str = "decrypt.save";

fn storage() -> Result<web_sys::Storage, ShelfError> {
    // gloo-storage throws where storage is blocked, so look first.
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(ShelfError)
}

fn read(key: &str) -> Result<Option<String>, ShelfError> {
    storage()?.get_item(key).map_err(|_| ShelfError)
}

fn write(key: &str, text: &str) -> Result<(), ShelfError> {
    storage()?.set_item(key, text).map_err(|_| ShelfError)
}

/// The storage of this tab alone.
fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn draft_key(field: &str) -> String {
    format!("decrypt.draft.{field}")
}

/// What this tab last typed into a form's field. A new tab starts from the last that any did.
pub fn draft(field: &str) -> String {
    let key = draft_key(field);
    let own = tab_storage().and_then(|tab| tab.get_item(&key).ok()?);
    own.unwrap_or_else(|| {
        let text = read(&key).ok().flatten().unwrap_or_default();
        keep_in(tab_storage(), &key, &text);
        text
    })
}

/// Keeps a field's text over a reload. If that fails, the text is still on screen.
pub fn keep_draft(field: &str, text: &str) {
    let key = draft_key(field);
    // Emptying a field here must not erase what another tab has typed since.
    if !text.is_empty() || read(&key).ok().flatten() == Some(draft(field)) {
        keep_in(storage().ok(), &key, text);
    }
    keep_in(tab_storage(), &key, text);
}

fn keep_in(storage: Option<web_sys::Storage>, key: &str, text: &str) {
    if let Some(storage) = storage.filter(|storage| storage.set_item(key, text).is_err()) {
        let _ = storage.remove_item(key);
    }
}

/// The save's place in the browser.
pub struct LocalShelf;

impl Shelf for LocalShelf {
    fn read(&mut self) -> Result<Option<Vec<u8>>, ShelfError> {
        Ok(read(SAVE_KEY)?.map(String::into_bytes))
    }

    fn write(&mut self, save: &str) -> Result<(), ShelfError> {
        write(SAVE_KEY, save)
    }

    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), ShelfError> {
        let text = str::from_utf8(unreadable).map_err(|_| ShelfError)?;
        let mut copy = 1u32;
        loop {
            let key = format!("{SAVE_KEY}.unreadable-{copy}");
            if read(&key)?.is_none_or(|earlier| earlier == text) {
                return write(&key, text);
            }
            copy += 1;
        }
    }
}
