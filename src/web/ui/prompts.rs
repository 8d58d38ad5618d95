//! The app's question and its notice.

use leptos::prelude::*;

use super::buttons::{Button, Link};
use crate::text::say;
use crate::web::browser::{dialog, focus, tasks};
use crate::web::state::{Answer, Pause, Shell, TO_BE_SEEN};

/// A modal question. The safe answer comes first, and so has the focus.
/// Neither can be given until the question has had time to be seen.
#[component]
pub fn Confirm() -> impl IntoView {
    let question = Shell::get().prompts.question;
    let new_question = Pause::new();
    let is_new = move || new_question.is_on();
    let dismiss = move || {
        // Closing before the buttons go lets the browser return the focus.
        dialog::close();
        question.set(None);
    };
    let content = move || {
        let asked = question.get()?;
        new_question.start(TO_BE_SEEN);
        let button = move |Answer { label, act }, class| {
            let go_ahead = move || {
                dismiss();
                act();
            };
            view! { <Button label class waiting=is_new on_press=go_ahead /> }
        };
        tasks::next_frame(dialog::open);
        let view = view! {
            <p id="question">{asked.text}</p>
            {asked.safe.map(|safe| view! { <div class="row">{button(safe, "go")}</div> })}
            <div class="row">
                <Button label=say!(site.cancel) waiting=is_new on_press=dismiss />
                {button(asked.yes, "danger")}
            </div>
        };
        Some(view)
    };
    Effect::new(move || {
        if question.read().is_none() {
            dialog::close();
            focus::rescue();
        }
    });
    view! {
        <dialog aria-labelledby="question" on:cancel=move |_: leptos::ev::Event| dismiss()>
            {move || content()}
        </dialog>
    }
}

/// News from outside any move. It floats, so the board does not shift.
#[component]
pub fn NoticeBar() -> impl IntoView {
    let notice = Shell::get().prompts.notice;
    let link = move |to| {
        view! {
            <span on:click=move |_| notice.set(None)>
                <Link to class="button" />
            </span>
        }
    };
    let bar = move || {
        let shown = notice.get()?;
        let view = view! {
            <div class="notice" role="alert">
                <p>{shown.text}</p>
                {shown.link.map(link)}
                <Button label=say!(site.ok) on_press=move || notice.set(None) />
            </div>
        };
        Some(view)
    };
    move || bar()
}
