//! Buttons that hand text on: by the share sheet, else the clipboard, else by showing it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Icon, When, live, maybe};
use crate::web::browser::share;

const SHEETS: &str = "M9 9h11v11H9zM5 15H4V4h11v1";

/// A desktop's share sheet often has no Copy, so where there is a sheet, Copy stands beside it.
#[component]
pub fn Share(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <CopyButton label="Share" text sheet_first=share::has_sheet() /> }
}

/// It says "Copied" only when the clipboard took the text.
#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] sheet_first: bool,
) -> impl IntoView {
    // The text that the clipboard took or refused. New text makes either stale.
    let (copied, refused) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_current =
        move |done: RwSignal<String>| !done.read().is_empty() && done.get() == text.get();
    let hand_on = move |sheet_first: bool| {
        let text = text.get();
        spawn_local(async move {
            if !(sheet_first && share::open_sheet(&text).await) {
                let (done, undone) =
                    if share::copy(&text).await { (copied, refused) } else { (refused, copied) };
                done.set(text);
                undone.set(String::new());
            }
        });
    };
    let news = move || {
        if is_current(copied) {
            "Copied."
        } else if is_current(refused) {
            "Select this text and copy it:"
        } else {
            ""
        }
        .to_owned()
    };
    view! {
        <Button label on_press=move || hand_on(sheet_first) />
        {maybe(sheet_first.then(|| view! {
            <button type="button" class="button square" on:click=move |_| hand_on(false)>
                <Icon label="Copy" path=SHEETS />
            </button>
        }))}
        <p class="handed" aria-live="polite">{live(news)}</p>
        <When is=move || is_current(refused)>
            <textarea class="handed" aria-label="Text to copy" rows="3" readonly prop:value=move || refused.get()></textarea>
        </When>
    }
}
