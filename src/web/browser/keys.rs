//! The physical keyboard.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::events::{on_window, within};
use super::{focus, page};

/// A key that a game may act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Enter,
    Backspace,
    Left,
    Right,
}

/// Sends keys to a game for as long as its page is shown.
pub fn on_game_key(handler: impl Fn(Key) + 'static) {
    // Wherever the focus was, such as in the whole-word field, a tap brings the keys back to the game.
    on_window("mousedown", |event| {
        if within(&event, focus::CONTROLS).is_some() {
            focus::to_main();
        }
    });
    on_window("keydown", move |event| {
        if let Some(key) = event.dyn_ref().and_then(game_key) {
            event.prevent_default();
            handler(key);
        }
    });
}

/// For a game that is played in a field: typing anywhere in the game goes to the field of this id.
/// It does not take the focus before that, which would bring up a phone's own keyboard.
pub fn type_into(field: &'static str, on_enter: impl Fn() + 'static) {
    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let starts_accent = event.key() == "Dead" && is_for_game(event);
        match game_key(event) {
            Some(Key::Enter) => on_enter(),
            Some(Key::Character(_) | Key::Backspace) => focus::to_field(field),
            _ if starts_accent => focus::to_field(field),
            _ => {}
        }
    });
}

pub fn on_escape(handler: impl Fn() + 'static) {
    on_window("keydown", move |event| {
        if event
            .dyn_ref::<KeyboardEvent>()
            .is_some_and(|key| key.key() == "Escape" && !key.repeat())
        {
            handler();
        }
    });
}

fn is_for_game(event: &KeyboardEvent) -> bool {
    // AltGr looks like Ctrl+Alt, but types a letter.
    let is_shortcut = event.meta_key()
        || (event.ctrl_key() || event.alt_key()) && !event.get_modifier_state("AltGraph");
    // Letters act only while the game has the focus (WCAG 2.1.4).
    let is_elsewhere = within(event, "header, footer, dialog, input, textarea").is_some();
    !(is_shortcut || is_elsewhere || page::is_leaving())
}

fn game_key(event: &KeyboardEvent) -> Option<Key> {
    match event.key().as_str() {
        _ if !is_for_game(event) => None,
        "Backspace" => Some(Key::Backspace),
        _ if event.repeat() => None,
        // On a button or link, Enter is that control's own.
        "Enter" => within(event, "a, button, summary").is_none().then_some(Key::Enter),
        "ArrowLeft" => Some(Key::Left),
        "ArrowRight" => Some(Key::Right),
        " " => None,
        name => name.parse().ok().map(Key::Character),
    }
}
