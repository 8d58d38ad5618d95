//! Buttons that hand text on: by the share sheet, else the clipboard, else by showing it.

use leptos::prelude::*;

use super::buttons::{Button, Icon};
use crate::text::say;
use crate::web::browser::share;

const TWO_PAGES: &str = "M9 9h11v11H9zM5 15H4V4h11v1";

/// A desktop's share sheet often has no Copy, so where there is a sheet, Copy stands beside it.
#[component]
pub fn ShareButton(
    #[prop(into)] text: Signal<String>,
    /// `go` where it is the main action.
    #[prop(default = "")]
    class: &'static str,
    /// Set once it has been pressed.
    #[prop(optional)]
    was_pressed: RwSignal<bool>,
) -> impl IntoView {
    view! {
        <CopyButton label=say!(share.share) text class was_pressed sheet_first=share::has_sheet() />
    }
}

/// It says "Copied" only when the clipboard took the text.
#[component]
pub fn CopyButton(
    label: String,
    #[prop(into)] text: Signal<String>,
    #[prop(default = "")] class: &'static str,
    #[prop(optional)] was_pressed: RwSignal<bool>,
    #[prop(optional)] sheet_first: bool,
) -> impl IntoView {
    // It gives the text that the clipboard was offered, and whether it took it.
    let handing = Action::new_unsync(|(text, sheet_first): &(String, bool)| {
        let (text, sheet_first) = (text.clone(), *sheet_first);
        async move {
            if sheet_first && share::open_sheet(&text).await {
                return None;
            }
            let is_taken = share::copy(&text).await;
            Some((text, is_taken))
        }
    });
    let was_taken = move || {
        let (offered, is_taken) = handing.value().get()??;
        (offered == text.get()).then_some(is_taken)
    };
    let hand_on = move |sheet_first: bool| {
        was_pressed.set(true);
        handing.dispatch_local((text.get(), sheet_first));
    };
    let news = move || match was_taken() {
        Some(true) => say!(share.copied),
        Some(false) => say!(share.select_and_copy),
        None => String::new(),
    };
    view! {
        <Button label class on_press=move || hand_on(sheet_first) />
        <Show when=move || sheet_first>
            <button type="button" class="button square" on:click=move |_| hand_on(false)>
                <Icon label=say!(share.copy) path=TWO_PAGES />
            </button>
        </Show>
        <p class="handed" aria-live="polite">
            {news}
        </p>
        <Show when=move || was_taken() == Some(false)>
            <textarea
                class="handed"
                aria-label=say!(share.text_to_copy)
                rows="3"
                readonly
                prop:value=move || text.get()
            ></textarea>
        </Show>
    }
}
