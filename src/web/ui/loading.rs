//! What stands in for a file that has not arrived.

use leptos::prelude::*;

use super::buttons::Button;
use crate::text::{say, sentences};
use crate::web::state::{Load, Pause, UNNOTICED, advice};

/// Says that something is loading, then why it failed, with a way to try again.
#[component]
pub fn LoadNews(
    #[prop(into)] load: Signal<Load>,
    while_pending: String,
    on_failure: String,
    #[prop(into)] retry: Callback<()>,
) -> impl IntoView {
    move || match load.get() {
        Load::Ready(()) => ().into_any(),
        Load::Pending => view! { <Loading text=while_pending.clone() /> }.into_any(),
        Load::Failed(fault) => {
            let news = sentences(&[on_failure.clone(), advice(fault)]);
            view! {
                <div class="row aside">
                    <p class="clue" role="alert">
                        {news}
                    </p>
                    <Button label=say!(site.try_again) on_press=retry />
                </div>
            }
            .into_any()
        }
    }
}

#[component]
pub fn Loading(text: String) -> impl IntoView {
    let grace = Pause::new();
    grace.start(UNNOTICED);
    view! {
        <Show when=move || !grace.is_on()>
            <p class="loading" aria-live="polite">
                {text.clone()}
            </p>
        </Show>
    }
}
