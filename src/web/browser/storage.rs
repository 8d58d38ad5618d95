//! `localStorage`. Other sites may share the origin, so every key starts with `decrypt.`.

use decrypt::player::{Shelf, ShelfError};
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

/// Text that was typed into a form's field on an earlier visit.
pub fn draft(field: &str) -> String {
    read(&format!("decrypt.draft.{field}")).ok().flatten().unwrap_or_default()
}

/// Keeps a field's text over a reload. If that fails, the text is still on screen.
pub fn keep_draft(field: &str, text: &str) {
    let key = format!("decrypt.draft.{field}");
    if (text.is_empty() || write(&key, text).is_err())
        && let Ok(storage) = storage()
    {
        let _ = storage.remove_item(&key);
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
