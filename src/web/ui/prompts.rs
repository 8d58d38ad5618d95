//! The app's question and its notice.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::{Button, Link, live, maybe};
use crate::web::browser::focus;
use crate::web::state::{App, Pause, TO_BE_SEEN};

/// A modal question. The safe answer comes first, and so has the focus.
/// Neither can be given until the question has had time to be seen.
#[component]
pub fn Confirm() -> impl IntoView {
    let question = App::get().prompts.question;
    let dialog = NodeRef::<Dialog>::new();
    let new_question = Pause::new();
    let is_new = move || new_question.is_on();
    let dismiss = move || {
        // Closing before the buttons go lets the browser return the focus.
        dialog.get().inspect(|dialog| dialog.close());
        question.set(None);
    };
    let content = move || {
        let asked = question.get()?;
        new_question.start(TO_BE_SEEN);
        let go_ahead = move || {
            dismiss();
            (asked.on_yes)();
        };
        request_animation_frame(move || {
            drop(dialog.get_untracked().map(|dialog| dialog.show_modal()))
        });
        Some(view! {
            <p id="question">{asked.text}</p>
            <div class="row">
                <Button label="Cancel" waiting=is_new on_press=dismiss />
                <Button label=asked.yes class="danger" waiting=is_new on_press=go_ahead />
            </div>
        })
    };
    Effect::new(move || {
        if question.read().is_none() {
            dialog.get().inspect(|dialog| dialog.close());
            focus::rescue();
        }
    });
    view! { <dialog node_ref=dialog aria-labelledby="question" on:cancel=move |_: web_sys::Event| dismiss()>{live(move || maybe(content()))}</dialog> }
}

/// News from outside any move. It floats, so the board does not shift.
#[component]
pub fn Notice() -> impl IntoView {
    let notice = App::get().prompts.notice;
    live(move || {
        maybe(notice.get().map(|shown| {
            let link = |to| view! { <Link to class="button" on:click=move |_| notice.set(None) /> };
            view! {
                <div class="notice" role="alert">
                    <p>{shown.text}</p>
                    {maybe(shown.link.map(link))}
                    <Button label="OK" on_press=move || notice.set(None) />
                </div>
            }
        }))
    })
}
