//! The contact form.

mod destination;
mod form;

use leptos::ev::SubmitEvent;
use leptos::html::Div;
use leptos::prelude::*;

use self::destination::Destination;
use self::form::{ContactForm, Delivery};
use crate::rules::contact::{Field, Flaw};
use crate::text::{say, sentences};
use crate::web::browser::{focus, page, tasks};
use crate::web::publisher;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, CopyButton, Message, Status, TextField, true_or_false};

#[component]
pub fn ContactPage() -> impl IntoView {
    let form = Shell::made_once(ContactForm::new);
    Shell::get().router.hold_updates_while(|| true);
    on_cleanup(move || form.forget_sent());
    // On a phone the outcome appears below the fold.
    let outcome = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(outcome) = outcome.get().filter(|_| form.delivery.get() != Delivery::Unsent) {
            tasks::next_frame(move || page::reveal(&outcome));
        }
    });

    // Errors wait for the first try, and then follow the typing.
    let was_tried = RwSignal::new(false);
    let honeypot = RwSignal::new(String::new());
    let is_sending = Signal::derive(move || form.delivery.get() == Delivery::Sending);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !matches!(form.delivery.get(), Delivery::Sending | Delivery::Sent) {
            let flawed = Field::ALL.into_iter().find(|&field| form.draft().flaw(field).is_some());
            was_tried.set(flawed.is_some());
            match flawed {
                Some(field) => focus::to_field(field.key()),
                None => form.send(&honeypot.get()),
            }
        }
    };
    let input = move |field: Field| {
        let flaw = move || form.draft().flaw(field).filter(|_| was_tried.get());
        let (label, kind) = match field {
            Field::Name => (say!(contact.name), "text"),
            Field::Email => (say!(contact.email), "email"),
            Field::Message => (say!(contact.message), "textarea"),
        };
        view! {
            <TextField
                id=field.key()
                label
                kind
                required=true
                locked=is_sending
                value=move || form.draft().typed(field).to_owned()
                on_input=move |text| form.edit(field, text)
                error=move || flaw().map(|flaw| complaint(field, flaw)).unwrap_or_default()
            />
        }
    };

    view! {
        <Article title=Route::Contact.name()>
            <p>
                {sentences(
                    &[what_send_does(), say!(contact.limits, most = Field::Message.limit())],
                )}
            </p>
            <form novalidate on:submit=submit>
                {Field::ALL.into_iter().map(input).collect_view()}
                <input
                    type="text"
                    name="_gotcha"
                    hidden
                    tabindex="-1"
                    autocomplete="off"
                    on:input=move |event| honeypot.set(event_target_value(&event))
                />
                <button type="submit" class="button go" aria-disabled=true_or_false(is_sending)>
                    {say!(contact.send)}
                </button>
            </form>
            <div class="outcome" node_ref=outcome>
                <Status message=move || Message::shown(form.delivery.read().news()) />
                <Show when=move || {
                    matches!(form.delivery.get(), Delivery::Failed(_) | Delivery::HandedOver)
                }>
                    <OtherWays form />
                </Show>
            </div>
        </Article>
    }
}

/// A link that carries the message, and a way to copy it.
#[component]
fn OtherWays(form: ContactForm) -> impl IntoView {
    let link = |destination: Destination| {
        let label = destination.label();
        let link = Signal::derive(move || destination.link(&form.draft()));
        view! {
            <a class="button" href=move || link.get().0>
                {label}
            </a>
            <Show when=move || !link.get().1>
                <p class="handed">{say!(contact.too_long_for_link)}</p>
            </Show>
        }
        .into_any()
    };
    view! {
        <div class="row">
            {Destination::chosen().map(link)}
            <CopyButton
                label=say!(contact.copy_message)
                text=move || form.draft().get(Field::Message).to_owned()
            />
        </div>
    }
}

fn what_send_does() -> String {
    match (publisher::form_url(), Destination::chosen()) {
        (Some(_), _) => say!(contact.to_service),
        (_, Some(Destination::Mail(_))) => say!(contact.to_mail),
        (_, Some(Destination::Issue(_))) => say!(contact.to_issue),
        (_, None) => say!(contact.to_nowhere),
    }
}

fn complaint(field: Field, flaw: Flaw) -> String {
    let most = field.limit();
    match (flaw, field) {
        (Flaw::Missing, Field::Name) => say!(contact.name_missing),
        (Flaw::Missing, Field::Email) => say!(contact.email_missing),
        (Flaw::Missing, Field::Message) => say!(contact.message_missing),
        (Flaw::TooLong, Field::Name) => say!(contact.name_too_long, most),
        (Flaw::TooLong, Field::Email) => say!(contact.email_too_long, most),
        (Flaw::TooLong, Field::Message) => say!(contact.message_too_long, most),
        (Flaw::NotAnEmail, _) => say!(contact.not_an_email),
    }
}
