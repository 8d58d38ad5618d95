//! Web Storage. Other sites may share the origin, so every key starts with `decrypt.`.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;
use serde_json::value::RawValue;

use super::IS_BROWSER;
use super::events::on_window;
use crate::play::save::{Slot, SlotError};

/// gloo-storage throws where storage is blocked, so this comes before each use of it.
pub(super) fn is_open() -> bool {
    IS_BROWSER && matches!(window().local_storage(), Ok(Some(_)))
}

fn has_session() -> bool {
    IS_BROWSER && matches!(window().session_storage(), Ok(Some(_)))
}

// What a person typed, and a save that cannot be read, are kept as they are and not as JSON.

fn read(key: &str) -> Result<Option<String>, SlotError> {
    is_open().then(|| LocalStorage::raw().get_item(key).ok()).flatten().ok_or(SlotError)
}

fn write(key: &str, text: &str) -> Result<(), SlotError> {
    is_open().then(|| LocalStorage::raw().set_item(key, text).ok()).flatten().ok_or(SlotError)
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
    let own = has_session().then(|| SessionStorage::raw().get_item(&key).ok()?).flatten();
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
    if is_outdated && is_open() {
        LocalStorage::delete(&key);
    }
    keep_in_tab(&key, text);
}

fn keep_in_tab(key: &str, text: &str) {
    if has_session() && SessionStorage::raw().set_item(key, text).is_err() {
        SessionStorage::delete(key);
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
pub struct LocalSlot;

impl Slot for LocalSlot {
    fn read(&mut self) -> Result<Option<Vec<u8>>, SlotError> {
        let save = if IS_BROWSER { read(SAVE_KEY)? } else { IN_MEMORY.with_borrow(Clone::clone) };
        Ok(save.map(String::into_bytes))
    }

    fn write(&mut self, save: &str) -> Result<(), SlotError> {
        if IS_BROWSER {
            let save: &RawValue = serde_json::from_str(save).map_err(|_| SlotError)?;
            let stored = is_open().then(|| LocalStorage::set(SAVE_KEY, save).ok());
            return stored.flatten().ok_or(SlotError);
        }
        IN_MEMORY.set(Some(save.into()));
        Ok(())
    }

    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), SlotError> {
        let text = str::from_utf8(unreadable).map_err(|_| SlotError)?;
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
