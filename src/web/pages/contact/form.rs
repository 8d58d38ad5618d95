//! The contact form. It outlives its page, so that leaving mid-send neither loses nor repeats it.

use std::ops::Deref;

use crate::rules::contact::{Draft, Failure, Field, read_answer};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::unsubscribe_on_cleanup;
use crate::web::owner;
use crate::web::browser::fetch::{self, Fault};
use crate::web::browser::storage;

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
    delivery: RwSignal<Delivery>,
}

impl ContactForm {
    pub(super) fn new() -> Self {
        let mut draft = Draft::default();
        for field in Field::ALL {
            draft.set(field, storage::draft(field.key()));
        }
        Self { draft: RwSignal::new(draft), delivery: RwSignal::default() }
    }

    pub fn draft(self) -> impl Deref<Target = Draft> {
        unsubscribe_on_cleanup();
        self.draft.read()
    }

    pub fn delivery(self) -> Delivery {
        unsubscribe_on_cleanup();
        self.delivery.get()
    }

    pub fn edit(self, field: Field, text: String) {
        storage::keep_draft(field.key(), &text);
        self.draft.write().set(field, text);
        self.forget_sent();
    }

    /// Withdraws the news that a message was sent.
    pub fn forget_sent(self) {
        if self.delivery.get_untracked() == Delivery::Sent {
            self.delivery.set(Delivery::Unsent);
        }
    }

    /// Sends a draft that has no flaws, and calls `then` once the service's answer is known.
    pub fn send(self, honeypot: &str, then: impl FnOnce() + 'static) {
        let Some(url) = owner::FORM_URL else { return self.delivery.set(Delivery::HandedOver) };
        let request = self.draft.read().request(owner::FORM_KEY, honeypot);
        self.delivery.set(Delivery::Sending);
        spawn_local(async move {
            let answer = fetch::post_json(url, &request).await;
            let failure = |fault| match fault {
                Fault::TimedOut => Failure::TimedOut,
                _ => Failure::Unreachable,
            };
            let result =
                answer.map_err(failure).and_then(|(status, body)| read_answer(status, &body));
            if result.is_ok() {
                Field::ALL.into_iter().for_each(|field| self.edit(field, String::new()));
            }
            self.delivery.set(result.map_or_else(Delivery::Failed, |()| Delivery::Sent));
            untrack(then);
        });
    }
}
