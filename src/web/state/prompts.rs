//! What the app puts to the player outside any page: a notice, or a question.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use crate::web::browser::tasks;
use crate::web::routes::Route;

/// Long enough to read one short sentence twice.
const IN_PASSING: Duration = Duration::from_secs(5);

/// News that belongs to no move.
#[derive(Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// The page that deals with it.
    pub link: Option<Route>,
}

/// A question that must be answered before something is lost.
#[derive(Clone)]
pub struct Question {
    pub text: String,
    /// A way on that loses nothing, if there is one besides Cancel.
    pub safe: Option<Answer>,
    /// The way on that needed asking about.
    pub yes: Answer,
}

#[derive(Clone)]
pub struct Answer {
    pub label: String,
    pub act: Arc<dyn Fn() + Send + Sync>,
}

impl Answer {
    pub fn new(label: String, act: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label, act: Arc::new(act) }
    }
}

#[derive(Clone, Copy)]
pub struct Prompts {
    pub notice: RwSignal<Option<Notice>>,
    pub question: RwSignal<Option<Question>>,
}

impl Prompts {
    pub(super) fn new() -> Self {
        Self { notice: RwSignal::default(), question: RwSignal::default() }
    }

    /// Shows a notice until it is dismissed.
    pub fn notify(self, text: String) {
        self.notice.set(Some(Notice { text, link: None }));
    }

    /// The same, with a link to the page that deals with it.
    pub fn refer(self, text: String, page: Route) {
        self.notice.set(Some(Notice { text, link: Some(page) }));
    }

    /// Shows a notice that goes by itself.
    pub fn mention(self, text: String) {
        self.notify(text);
        let shown = self.notice.get_untracked();
        let withdraw = move || {
            if self.notice.get_untracked() == shown {
                self.notice.set(None);
            }
        };
        tasks::after(IN_PASSING, withdraw);
    }

    /// Asks `question` first, if there is one, and then acts.
    pub fn confirm(
        self,
        question: Option<String>,
        yes: String,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        match question {
            Some(text) => self.choose(text, None, Answer::new(yes, act)),
            None => act(),
        }
    }

    pub fn choose(self, text: String, safe: Option<Answer>, yes: Answer) {
        self.question.set(Some(Question { text, safe, yes }));
    }
}
