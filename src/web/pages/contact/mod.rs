//! The contact form.

use crate::rules::contact::{Failure, Field, Flaw};
use crate::web::routes::Route;
use crate::text as say;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::web::owner;
use crate::web::browser::{focus, page};
use crate::web::components::{Destination, Fallback, Sheet, Status, TextField, When, each};
use crate::web::state::{App, Delivery, Message};

#[component]
pub fn Contact() -> impl IntoView {
    let App { contact: form, router, prompts, .. } = App::get();
    on_cleanup(move || form.forget_sent());
    // On a phone it appears below the fold.
    Effect::new(move || {
        if form.delivery() != Delivery::Unsent {
            request_animation_frame(|| page::reveal(".outcome"));
        }
    });
    let tell_if_away = move || match form.delivery() {
        _ if router.location().route == Route::Contact => {}
        Delivery::Sent => {
            prompts.mention(&news(Delivery::Sent));
            form.forget_sent();
        }
        failed => prompts.refer(news(failed), Route::Contact),
    };
    // Errors wait for the first try, and then follow the typing.
    let tried = RwSignal::new(false);
    let honeypot = RwSignal::new(String::new());
    let is_sending = move || form.delivery() == Delivery::Sending;

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if matches!(form.delivery(), Delivery::Sending | Delivery::Sent) {
            return;
        }
        let flawed = Field::ALL.into_iter().find(|&field| form.draft().flaw(field).is_some());
        tried.set(flawed.is_some());
        match (flawed, owner::FORM_URL, Destination::CHOSEN) {
            (Some(field), ..) => return focus::to(&format!("#{}", field.key())),
            (_, None, Some(destination)) => {
                drop(window().location().set_href(&destination.link(&form.draft()).0))
            }
            _ => {}
        }
        form.send(&honeypot.get(), tell_if_away);
    };
    let input = move |field: Field| {
        let flaw = move || form.draft().flaw(field).filter(|_| tried.get());
        view! {
            <TextField
                id=field.key()
                label=["Name", "Email", "Message"][field as usize]
                kind=["text", "email", "textarea"][field as usize]
                required=true
                locked=is_sending
                value=move || form.draft().typed(field).to_owned()
                on_input=move |text| form.edit(field, text)
                error=move || flaw().map(|flaw| complaint(field, flaw)).unwrap_or_default()
            />
        }
    };

    view! {
        <Sheet title="Contact">
            <p>{format!("{} All three fields are needed; a message may have {}.", route_taken(), say::count(Field::Message.limit(), "character"))}</p>
            <form novalidate on:submit=submit>
                {each(Field::ALL, input)}
                <input type="text" name="_gotcha" hidden tabindex="-1" autocomplete="off" on:input=move |event| honeypot.set(event_target_value(&event)) />
                <button type="submit" class="button go" aria-disabled=move || is_sending().to_string()>"Send"</button>
            </form>
            <div class="outcome">
                <Status message=move || Message::shown(news(form.delivery())) />
                <When is=move || matches!(form.delivery(), Delivery::Failed(_) | Delivery::HandedOver)>
                    <Fallback />
                </When>
            </div>
        </Sheet>
    }
}

/// What Send will do on this site.
fn route_taken() -> &'static str {
    match (owner::FORM_URL, Destination::CHOSEN) {
        (Some(_), _) => "Write to the owner of this site.",
        (_, Some(Destination::Mail(_))) => {
            "Send opens your mail app, with the message ready to go."
        }
        (_, Some(Destination::Issue(_))) => {
            "Send opens a public GitHub issue with your message, but not your address."
        }
        (_, None) => {
            "The owner of this site has set no destination for messages, so yours can only be copied."
        }
    }
}

fn complaint(field: Field, flaw: Flaw) -> String {
    match flaw {
        Flaw::Missing => format!("Enter your {}.", field.key()),
        Flaw::TooLong => {
            format!("Shorten your {} to {}.", field.key(), say::count(field.limit(), "character"))
        }
        Flaw::NotAnEmail => "Enter an email address like name@example.com.".into(),
    }
}

fn news(delivery: Delivery) -> String {
    let cause = match delivery {
        Delivery::Unsent => return String::new(),
        Delivery::Sending => return "Sending…".into(),
        Delivery::Sent => return "Message sent. Thank you!".into(),
        Delivery::HandedOver if Destination::CHOSEN.is_none() => {
            "This site has nowhere to send your message.".into()
        }
        Delivery::HandedOver => "This site cannot deliver it for you.".into(),
        Delivery::Failed(Failure::Unreachable) => {
            "The form service could not be reached. You may be offline.".into()
        }
        Delivery::Failed(Failure::TimedOut) => "The form service did not answer in time.".into(),
        Delivery::Failed(Failure::TooMany) => {
            "The form service has had too many messages. Try again later.".into()
        }
        Delivery::Failed(Failure::Unconfirmed) => {
            "The form service answered, but did not confirm your message.".into()
        }
        Delivery::Failed(Failure::Refused(status, reason)) => {
            let reason = if reason.is_empty() { format!("status {status}") } else { reason };
            format!("The form service refused your message ({reason}).")
        }
    };
    match Destination::CHOSEN {
        Some(_) => cause + " Your text is kept, and you can pass it on another way.",
        None => cause + " Your text is kept.",
    }
}
