//! The way to send a message without the form service.

use crate::rules::contact::{Draft, Field};
use leptos::prelude::*;

use super::{CopyButton, When, maybe};
use crate::web::owner;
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
    pub const CHOSEN: Option<Self> = match (owner::EMAIL, owner::ISSUES_REPO_URL) {
        (Some(address), _) => Some(Self::Mail(address)),
        (_, Some(repository)) => Some(Self::Issue(repository)),
        _ => None,
    };

    /// The link that starts the message there, and whether the text fitted into it.
    pub fn link(self, draft: &Draft) -> (String, bool) {
        let subject = url_encoded(&format!("Decrypt: a message from {}", draft.get(Field::Name)));
        let message = url_encoded(draft.get(Field::Message));
        // Issues are public, so they leave the visitor's address out.
        let (start, body) = match self {
            Self::Mail(address) => {
                (format!("mailto:{address}?subject="), message.replace("%0A", "%0D%0A"))
            }
            Self::Issue(repository) => {
                (format!("{}/issues/new?title=", repository.trim_end_matches('/')), message)
            }
        };
        let choices =
            [(format!("{start}{subject}&body={body}"), true), (format!("{start}{subject}"), false)];
        choices.into_iter().find(|(link, _)| self.takes(link)).unwrap_or((start + "Decrypt", false))
    }

    /// Whether a link is short enough to work there.
    fn takes(self, link: &str) -> bool {
        match self {
            Self::Mail(_) => link.len() <= 1600,
            // A signed-out visitor's goes through the sign-in page, encoded a second time.
            Self::Issue(_) => url_encoded(link).len() <= 2000,
        }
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
