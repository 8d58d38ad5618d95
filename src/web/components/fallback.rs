//! The way to send a message without the form service.

use decrypt::contact::{Draft, Field};
use leptos::prelude::*;

use super::{CopyButton, When, maybe};
use crate::owner;
use crate::web::browser::text::url_encoded;
use crate::web::state::App;

/// Where a message can go other than to the form service.
#[derive(Clone, Copy)]
pub enum Destination {
    Mail(&'static str),
    Issue(&'static str),
}

impl Destination {
    /// The best that the owner has set.
    pub const CHOSEN: Option<Self> = match (owner::EMAIL, owner::REPO_URL) {
        (Some(address), _) => Some(Self::Mail(address)),
        (_, Some(repository)) => Some(Self::Issue(repository)),
        _ => None,
    };

    /// The link that starts the message there, and whether the text fitted into it.
    pub fn link(self, draft: &Draft) -> (String, bool) {
        let subject = url_encoded(&format!("Decrypt: a message from {}", draft.get(Field::Name)));
        let message = url_encoded(draft.get(Field::Message));
        // Issues are public, so they leave the visitor's address out. The limits are the hosts'.
        let (start, body, limit) = match self {
            Self::Mail(address) => (
                format!("mailto:{address}?subject={subject}"),
                message.replace("%0A", "%0D%0A"),
                1600,
            ),
            Self::Issue(repository) => (
                format!("{}/issues/new?title={subject}", repository.trim_end_matches('/')),
                message,
                8000,
            ),
        };
        let whole = format!("{start}&body={body}");
        if whole.len() <= limit { (whole, true) } else { (start, false) }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Mail(_) => "Open your mail app",
            Self::Issue(_) => "Open a public GitHub issue",
        }
    }
}

/// A link that carries the message, and a way to copy it.
#[component]
pub fn Fallback() -> impl IntoView {
    let form = App::get().contact;
    let link = |destination: Destination| {
        view! {
            <a class="button" href=move || destination.link(&form.draft()).0>{destination.label()}</a>
            <When is=move || !destination.link(&form.draft()).1>
                <p class="handed">"The message is too long for a link: copy it, and paste it there."</p>
            </When>
        }
    };
    view! {
        <div class="row">
            {maybe(Destination::CHOSEN.map(link))}
            <CopyButton label="Copy the message" text=move || form.draft().get(Field::Message).to_owned() />
        </div>
    }
}
