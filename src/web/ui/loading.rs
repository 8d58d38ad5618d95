//! What stands in for a file that has not arrived.

use std::time::Duration;

use leptos::prelude::*;

use super::{Button, When, live};
use crate::web::state::{Load, Pause, advice};

/// A file that comes sooner than this is not mentioned.
const UNNOTICED: Duration = Duration::from_millis(300);

/// Says that something is loading, then why it failed, with a way to try again.
#[component]
pub fn LoadNews(
    /// As the subject of a sentence.
    what: &'static str,
    #[prop(into)] load: Signal<Load>,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    live(move || {
        match load.get() {
        Load::Ready(()) => ().into_any(),
        Load::Pending => untrack(|| view! { <Loading what /> }.into_any()),
        Load::Failed(fault) => view! {
            <div class="row aside">
                <p class="clue" role="alert">{format!("{what} could not be loaded. {}", advice(fault))}</p>
                <Button label="Try again" on_press=on_retry />
            </div>
        }
        .into_any(),
    }
    })
}

#[component]
pub fn Loading(what: &'static str) -> impl IntoView {
    let grace = Pause::new();
    grace.start(UNNOTICED);
    view! {
        <When is=move || !grace.is_on()>
            <p class="loading" aria-live="polite">{format!("{what}: loading…")}</p>
        </When>
    }
}
