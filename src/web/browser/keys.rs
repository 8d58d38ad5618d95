//! The physical keyboard.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::events::{on_window, within};
use super::{focus, page};

const DEAD: &str = "Dead";

/// A key that a game may act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Character(char),
    /// One that follows a dead key. Outside a field, some systems report it without its accent.
    Accented(char),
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
    let mut has_accent = false;
    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        has_accent |= event.key() == DEAD;
        if let Some(key) = game_key(event) {
            event.prevent_default();
            handler(match (key, std::mem::take(&mut has_accent)) {
                (Key::Character(typed), true) => Key::Accented(typed),
                _ => key,
            });
        }
    });
}

/// For a game that is played in a field: typing anywhere in the game goes to the field of this id.
/// It does not take the focus before that, which would bring up a phone's own keyboard.
pub fn type_into(field: &'static str, on_enter: impl Fn() + 'static) {
    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let starts_accent = event.key() == DEAD && is_for_game(event);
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
    // AltGr looks like Ctrl+Alt, and a Mac's Option key like Alt, but both type letters.
    let is_accented = |key: String| key == DEAD || key.starts_with(|it| ('ß'..'ƀ').contains(&it));
    let types =
        event.get_modifier_state("AltGraph") || !event.ctrl_key() && is_accented(event.key());
    let is_shortcut = event.meta_key() || (event.ctrl_key() || event.alt_key()) && !types;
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
