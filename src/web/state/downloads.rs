//! The word files that are fetched when first needed: categories and meanings.

use crate::rules::word::Secret;
use js_sys::JsString;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Load, unsubscribe_on_cleanup};
use crate::web::browser::{fetch, page};

/// Each file that has been asked for, by name. They are few, and kept for as long as the app runs.
#[derive(Clone, Copy)]
pub struct Texts(RwSignal<Vec<(String, Load<&'static str>)>>);

impl Texts {
    pub(super) fn new() -> Self {
        Self(RwSignal::default())
    }

    /// A file, as far as it has got. Whatever reads it is run again when any file gets further.
    pub fn get(self, name: &str) -> Load<&'static str> {
        unsubscribe_on_cleanup();
        self.0.read().iter().find(|(known, _)| known == name).map_or(Load::Pending, |file| file.1)
    }

    /// Fetches a file, unless it is here or on its way.
    pub fn fetch(self, name: String) {
        let is_in_hand =
            |(known, load): &(String, _)| *known == name && !matches!(load, Load::Failed(_));
        if self.0.read_untracked().iter().any(is_in_hand) {
            return;
        }
        self.set(&name, Load::Pending);
        spawn_local(async move {
            let file = fetch::file(&page::asset(&name), is_word_file).await;
            self.set(&name, file.map(|(_, text)| &*String::from(text).leak()).into());
        });
    }

    fn set(self, name: &str, load: Load<&'static str>) {
        let mut files = self.0.write();
        files.retain(|(known, _)| known != name);
        files.push((name.into(), load));
    }
}

/// Whether it starts with many lines that each start with a word.
fn is_word_file(text: &JsString) -> bool {
    const SAMPLE: usize = 20;
    let has_word =
        |line: &&str| line.split('\t').next().is_some_and(|word| Secret::new(word).is_ok());
    String::from(text).lines().take(SAMPLE).filter(has_word).count() == SAMPLE
}
