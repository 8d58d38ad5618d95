//! The controls that enter a row of pegs.

use leptos::prelude::*;

use super::notepad::Notepad;
use super::peg_entry::{ENTRY_ID, HOLD_KEY, NOTES_KEY, PegEntry};
use super::pegs::{hidden_peg, peg};
use crate::rules::mastermind::Colour;
use crate::text::say;
use crate::web::browser::focus;
use crate::web::browser::keys::{Key, on_game_key};
use crate::web::ui::{Icon, Toggle, true_or_false};

pub const BACKSPACE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
const PADLOCK: &str = "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3";
const STRUCK_PEG: &str = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM4 20 20 4";

/// Sends keys to Mastermind. Typing leaves any button, so that Enter then plays what was typed.
pub fn on_peg_key(press: impl Fn(Key) + 'static) {
    on_game_key(move |key| {
        if matches!(key, Key::Character(_)) {
            focus::to_main();
        }
        press(key);
    });
}

/// The row being entered. Picking a place makes the next colour go there.
#[component]
pub fn Slots(
    entry: PegEntry,
    /// Shows only which places are filled.
    #[prop(into, optional)]
    is_hidden: Signal<bool>,
) -> impl IntoView {
    let hold = move |place: usize| {
        view! {
            <button
                type="button"
                class="hold"
                aria-pressed=true_or_false(Signal::derive(move || entry.held(place).is_some()))
                aria-keyshortcuts=HOLD_KEY.to_string()
                title=say!(mastermind.hold_peg, number = place + 1)
                disabled=move || entry.peg(place).is_none()
                on:click=move |_| entry.hold(place)
            >
                <Icon label=say!(mastermind.hold_peg, number = place + 1) path=PADLOCK />
            </button>
        }
    };
    let slot = move |place: usize| {
        view! {
            <span class="place">
                <Toggle
                    class="slot"
                    pressed=move || entry.cursor() == place
                    on_press=move || entry.select(place)
                >
                    <span class="unseen">{say!(mastermind.peg, number = place + 1)}</span>
                    {move || match entry.peg(place) {
                        Some(_) if is_hidden.get() => hidden_peg(),
                        colour => peg(colour),
                    }}
                </Toggle>
                {entry.notepad.map(|_| hold(place))}
            </span>
        }
    };
    let crossing = move |notepad: Notepad| {
        view! {
            <button
                type="button"
                class="tool"
                aria-pressed=true_or_false(Signal::derive(move || notepad.is_crossing.get()))
                aria-keyshortcuts=NOTES_KEY.to_string()
                title=say!(mastermind.cross_out)
                on:click=move |_| notepad.toggle_crossing()
            >
                <Icon label=say!(mastermind.cross_out) path=STRUCK_PEG />
            </button>
        }
    };
    view! {
        <div
            class="slots"
            id=ENTRY_ID
            tabindex="-1"
            role="group"
            aria-label=say!(mastermind.your_row)
            aria-live="polite"
        >
            {move || (0..entry.places()).map(slot).collect_view().into_any()}
            <span class="tools">
                <button
                    type="button"
                    class="tool"
                    data-repeats
                    on:click=move |_| entry.press(Key::Backspace)
                >
                    <Icon label=say!(mastermind.backspace) path=BACKSPACE />
                </button>
                {entry.notepad.map(crossing)}
            </span>
        </div>
    }
}

/// The board's colours.
#[component]
pub fn Palette(entry: PegEntry, #[prop(into)] on_key: Callback<(Key,)>) -> impl IntoView {
    let is_crossing = move || entry.notepad.is_some_and(|notepad| notepad.is_crossing.get());
    let key = move |colour: Colour| {
        let press = move |_| on_key.run((Key::Character(colour.letter()),));
        let note =
            move || entry.crossed().contains(colour.letter()).then(|| say!(mastermind.is_crossed));
        view! {
            // A second tap enters a second peg, but would undo a crossing out.
            <button
                type="button"
                data-repeats=move || !is_crossing()
                data-key=colour.letter().to_string()
                on:click=press
            >
                {peg(Some(colour))}
                <span class="unseen">{move || note().unwrap_or_default()}</span>
            </button>
        }
    };
    view! {
        <div
            class="palette"
            class:crossing=is_crossing
            data-crossed=move || entry.crossed()
            role="group"
            aria-label=say!(mastermind.colours)
        >

            {move || entry.board.get().palette().map(key).collect_view().into_any()}
        </div>
    }
}
