//! What the app puts to the player outside any page: a notice, or a question.

use std::sync::Arc;

use leptos::prelude::*;

/// A question that must be answered before something is lost.
#[derive(Clone)]
pub struct Question {
    pub text: String,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
    pub on_yes: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Prompts {
    /// Empty when there is none.
    pub notice: RwSignal<String>,
    pub question: RwSignal<Option<Question>>,
}

impl Prompts {
    pub(super) fn new() -> Self {
        Self { notice: RwSignal::default(), question: RwSignal::default() }
    }

    /// Shows a notice until it is dismissed.
    pub fn notify(self, text: &str) {
        self.notice.set(text.into());
    }

    /// Asks `question` first, if there is one, and then acts.
    pub fn confirm(
        self,
        question: Option<String>,
        yes: &'static str,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        match question {
            Some(text) => self.question.set(Some(Question { text, yes, on_yes: Arc::new(act) })),
            None => act(),
        }
    }
}
