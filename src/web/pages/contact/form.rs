//! The contact form's state. It outlives its page, so that leaving mid-send neither loses nor repeats
//! the message.

use std::ops::Deref;

use leptos::prelude::*;

use super::destination::Destination;
use crate::rules::contact::{Draft, Failure, Field, read_answer};
use crate::text::{say, sentences};
use crate::web::browser::fetch::{self, Fault};
use crate::web::browser::{history, storage};
use crate::web::publisher;
use crate::web::routes::Route;
use crate::web::state::Shell;

/// How far the message has got.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Delivery {
    #[default]
    Unsent,
    Sending,
    /// The service confirmed it.
    Sent,
    Failed(Failure),
    /// There is no service, so the visitor is to send it another way.
    HandedOver,
}

#[derive(Clone, Copy)]
pub struct ContactForm {
    draft: RwSignal<Draft>,
    /// Posts a request.
    post: Action<String, Delivery>,
    pub delivery: Memo<Delivery>,
}

impl ContactForm {
    pub fn new() -> Self {
        let mut draft = Draft::default();
        for field in Field::ALL {
            draft.set(field, storage::draft(field.key()));
        }
        let post = Action::new_unsync(|request: &String| post(request.clone()));
        let (is_sending, answer) = (post.pending(), post.value());
        let delivery = Memo::new(move |_| match is_sending.get() {
            true => Delivery::Sending,
            false => answer.get().unwrap_or_default(),
        });
        let (form, shell) = (Self { draft: RwSignal::new(draft), post, delivery }, Shell::get());
        Effect::watch(
            move || delivery.track(),
            move |_, _, _| form.conclude(&delivery.get(), shell),
            false,
        );
        form
    }

    pub fn draft(self) -> impl Deref<Target = Draft> {
        self.draft.read()
    }

    pub fn edit(self, field: Field, text: String) {
        self.set(field, text);
        self.forget_sent();
    }

    /// Withdraws the news that a message was sent.
    pub fn forget_sent(self) {
        if self.delivery.get_untracked() == Delivery::Sent {
            self.post.clear();
        }
    }

    /// Sends a draft that has no flaws, or hands it to the app or site that will.
    pub fn send(self, honeypot: &str) {
        if let (None, Some(destination)) = (publisher::form_url(), Destination::chosen()) {
            history::leave_for(&destination.link(&self.draft()).0);
        }
        self.post.dispatch_local(self.draft().request(publisher::form_key().as_deref(), honeypot));
    }

    /// Empties the form of a sent message, and tells a visitor who has left the page how it went.
    fn conclude(self, delivery: &Delivery, Shell { router, prompts, .. }: Shell) {
        if *delivery == Delivery::Sent {
            Field::ALL.into_iter().for_each(|field| self.set(field, String::new()));
        }
        match delivery {
            _ if router.location().route == Route::Contact => {}
            Delivery::Sent => {
                prompts.mention(delivery.news());
                self.forget_sent();
            }
            Delivery::Failed(_) => prompts.refer(delivery.news(), Route::Contact),
            _ => {}
        }
    }

    fn set(self, field: Field, text: String) {
        storage::keep_draft(field.key(), &text);
        self.draft.write().set(field, text);
    }
}

async fn post(request: String) -> Delivery {
    let Some(url) = publisher::form_url() else { return Delivery::HandedOver };
    let result = match fetch::post_json(&url, &request).await {
        Ok((status, body)) => read_answer(status, &body),
        Err(Fault::TimedOut) => Err(Failure::TimedOut),
        Err(_) => Err(Failure::Unreachable),
    };
    result.map_or_else(Delivery::Failed, |()| Delivery::Sent)
}

impl Delivery {
    pub fn news(&self) -> String {
        let has_other_way = Destination::chosen().is_some();
        let cause = match self {
            Self::Unsent => return String::new(),
            Self::Sending => return say!(contact.sending),
            Self::Sent => return say!(contact.sent),
            Self::HandedOver if has_other_way => say!(contact.cannot_deliver),
            Self::HandedOver => say!(contact.nowhere),
            Self::Failed(Failure::Unreachable) => say!(contact.unreachable),
            Self::Failed(Failure::TimedOut) => say!(contact.timed_out),
            Self::Failed(Failure::TooMany) => say!(contact.too_many),
            Self::Failed(Failure::Unconfirmed) => say!(contact.unconfirmed),
            Self::Failed(Failure::Refused(status, reason)) if reason.is_empty() => {
                say!(contact.refused_with_status, status = *status)
            }
            Self::Failed(Failure::Refused(_, reason)) => say!(contact.refused, reason),
        };
        sentences(&[
            cause,
            if has_other_way { say!(contact.kept_to_pass_on) } else { say!(contact.kept) },
        ])
    }
}
