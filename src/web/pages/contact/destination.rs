//! Where a message can go other than to the form service.

use crate::rules::contact::{Draft, Field};
use crate::text::say;
use crate::web::browser::text::url_encoded;
use crate::web::publisher;

pub enum Destination {
    Mail(String),
    Issue(String),
}

impl Destination {
    /// The best that the owner has set.
    pub fn chosen() -> Option<Self> {
        publisher::email().map(Self::Mail).or(publisher::issues_repo_url().map(Self::Issue))
    }

    /// The link that starts the message there, and whether the text fitted into it.
    pub fn link(&self, draft: &Draft) -> (String, bool) {
        let subject = url_encoded(&say!(contact.subject, name = draft.get(Field::Name)));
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
    fn takes(&self, link: &str) -> bool {
        match self {
            Self::Mail(_) => link.len() <= 1600,
            // A signed-out visitor's goes through the sign-in page, encoded a second time.
            Self::Issue(_) => url_encoded(link).len() <= 2000,
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Mail(_) => say!(contact.open_mail),
            Self::Issue(_) => say!(contact.open_issue),
        }
    }
}
