//! What takes the second half of a double tap.

use leptos::prelude::*;

use crate::web::state::Shell;

/// An unseen cover over the control that has just been tapped.
#[component]
pub fn Shield() -> impl IntoView {
    let second_press = Shell::get().second_press;
    let place = move || second_press.shielded().unwrap_or_else(|| "auto".into());
    view! { <div class="shield" style=("inset", place)></div> }
}
