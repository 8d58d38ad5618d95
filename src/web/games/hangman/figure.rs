//! The picture that each miss adds to.

use leptos::prelude::*;

use crate::play::settings::Setting;
use crate::rules::word::{PICTURE_STROKES, strokes_drawn};
use crate::web::state::Shell;

type Strokes = [&'static str; PICTURE_STROKES];

const GALLOWS: Strokes = [
    "M12 94h60",
    "M26 94V6",
    "M26 6h44",
    "M26 24L44 6",
    "M70 6v12",
    "M70 18a11 11 0 1 0 .1 0",
    "M70 40v26",
    "M70 46L57 58",
    "M70 46l13 12",
    "M70 66L59 84",
    "M70 66l11 18",
    "M64.5 28h2M73.5 28h2",
];
const LOCK: Strokes = [
    "M50 94H28q-6 0-6-6",
    "M22 88V52q0-6 6-6",
    "M28 46h44",
    "M72 46q6 0 6 6v36",
    "M78 88q0 6-6 6H50",
    "M50 59a6 6 0 1 0 .1 0",
    "M50 71v11",
    "M33 46V26",
    "M33 26q0-17 17-17",
    "M50 9q17 0 17 17",
    "M67 26v10",
    "M67 36v10",
];

/// The gallows or the lock, complete when no life is left.
#[component]
pub fn Figure(
    /// How many are left, and how many there were.
    lives: Signal<(u8, u8)>,
    /// It is the lock, whatever the player has chosen.
    is_always_gentle: bool,
) -> impl IntoView {
    let gentle = Shell::get().store.open(Setting::GENTLE);
    let is_gentle = move || is_always_gentle || gentle.read().is_on;
    let strokes = move || {
        let (left, all) = lives.get();
        let picture = if is_gentle() { LOCK } else { GALLOWS };
        let drawn = strokes_drawn(left, all);
        let stroke = |(index, path): (usize, &&'static str)| view! { <path d=*path class=if index < drawn { "drawn" } else { "" } /> };
        // Backwards, so that no faint stroke lies over a drawn one.
        picture.iter().enumerate().rev().map(stroke).collect_view().into_any()
    };
    view! {
        <div class="figure">
            <svg viewBox="0 0 100 100" aria-hidden="true">
                {strokes}
            </svg>

        </div>
    }
}
