//! Web Storage. Other sites may share the origin, so every key starts with `decrypt.`.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use super::IS_BROWSER;
use super::events::on_window;
use crate::play::save::{Shelf, ShelfError};

fn local() -> Result<Storage, ShelfError> {
    IS_BROWSER.then(|| window().local_storage().ok()?).flatten().ok_or(ShelfError)
}

fn session() -> Option<Storage> {
    IS_BROWSER.then(|| window().session_storage().ok()?)?
}

fn read(key: &str) -> Result<Option<String>, ShelfError> {
    local()?.get_item(key).map_err(|_| ShelfError)
}

fn write(key: &str, text: &str) -> Result<(), ShelfError> {
    local()?.set_item(key, text).map_err(|_| ShelfError)
}

/// Calls `handler` when another tab may have saved.
pub fn on_change(handler: impl Fn() + Copy + 'static) {
    // A page brought back from the back-forward cache has missed the storage events.
    for name in ["storage", "pageshow"] {
        on_window(name, move |_| handler());
    }
}

fn draft_key(field: &str) -> String {
    format!("decrypt.draft.{field}")
}

/// What this tab last typed into a form's field. A new tab starts from the last that any did.
pub fn draft(field: &str) -> String {
    let key = draft_key(field);
    let own = session().and_then(|tab| tab.get_item(&key).ok()?);
    own.unwrap_or_else(|| {
        let text = read(&key).ok().flatten().unwrap_or_default();
        keep_in_tab(&key, &text);
        text
    })
}

/// Keeps a field's text over a reload. If that fails, the text is still on screen.
pub fn keep_draft(field: &str, text: &str) {
    let key = draft_key(field);
    let is_outdated = match text {
        // Emptying a field here must not erase what another tab has typed since.
        "" => read(&key).ok().flatten() == Some(draft(field)),
        _ => write(&key, text).is_err(),
    };
    if is_outdated && let Ok(storage) = local() {
        let _ = storage.remove_item(&key);
    }
    keep_in_tab(&key, text);
}

fn keep_in_tab(key: &str, text: &str) {
    if let Some(tab) = session()
        && tab.set_item(key, text).is_err()
    {
        let _ = tab.remove_item(key);
    }
}

const SAVE_KEY: &str = "decrypt.save";

thread_local! {
    /// Holds the save where there is no browser.
    static IN_MEMORY: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Forgets that, so that the next page is a new player's.
#[cfg(not(target_arch = "wasm32"))]
pub fn forget() {
    IN_MEMORY.take();
}

/// The save's place in the browser.
pub struct LocalShelf;

impl Shelf for LocalShelf {
    fn read(&mut self) -> Result<Option<Vec<u8>>, ShelfError> {
        let save = if IS_BROWSER { read(SAVE_KEY)? } else { IN_MEMORY.with_borrow(Clone::clone) };
        Ok(save.map(String::into_bytes))
    }

    fn write(&mut self, save: &str) -> Result<(), ShelfError> {
        if IS_BROWSER {
            return write(SAVE_KEY, save);
        }
        IN_MEMORY.set(Some(save.into()));
        Ok(())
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
