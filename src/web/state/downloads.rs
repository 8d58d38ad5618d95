//! The text files that are fetched when first needed: words and the codebreaker's tables.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::load::Load;
use crate::rules::language::Language;
use crate::rules::word::Secret;
use crate::rules::word::lexicon;
use crate::web::browser::{fetch, page, tasks};
use crate::web::lasting::Lasting;

/// Each file that has been asked for, by its path. They are few, and kept for as long as the app runs.
type Files = BTreeMap<String, Load<&'static str>>;

#[derive(Clone, Copy, Default)]
pub struct Downloads(Lasting<RwSignal<Files>>);

impl Downloads {
    /// A file in a language's folder, as far as it has got. Whatever reads it is run again when any
    /// file gets further.
    pub fn get(self, language: Language, file: &str) -> Load<&'static str> {
        self.at(&path(language, file))
    }

    /// The same for any path among the assets.
    pub fn at(self, path: &str) -> Load<&'static str> {
        self.0.read().get(path).copied().unwrap_or(Load::Pending)
    }

    /// Fetches a category or the meanings, unless it is here or on its way.
    pub fn fetch_words(self, language: Language, file: &str) {
        self.fetch_at(path(language, file), is_word_file);
    }

    /// Gets the lexicon or the schedule for the rules to deal from. A page comes with its own.
    pub fn fetch_for_rules(self, language: Language, file: &'static str) {
        let (path, hand_over) =
            (path(language, file), move |text| lexicon::add(language, file, text));
        if !self.is_wanted(&path) {
            return;
        }
        let carried = Some(lexicon::file(language, file)).filter(|text| !text.is_empty());
        match carried.or_else(|| Some(page::take_file(&path)?.leak())) {
            Some(text) => {
                hand_over(text);
                self.set(path, Load::Ready(text));
            }
            None => self.fetch(path, is_word_file, hand_over),
        }
    }

    pub fn fetch_at(self, path: String, is_sound: fn(&str) -> bool) {
        if self.is_wanted(&path) {
            self.fetch(path, is_sound, |_| {});
        }
    }

    fn is_wanted(self, path: &str) -> bool {
        matches!(self.0.read_untracked().get(path), None | Some(Load::Failed(_)))
    }

    fn fetch(
        self,
        path: String,
        is_sound: fn(&str) -> bool,
        then: impl FnOnce(&'static str) + 'static,
    ) {
        self.set(path.clone(), Load::Pending);
        tasks::spawn(async move {
            let text = fetch::text(&page::asset(&path), is_sound).await.map(|text| &*text.leak());
            self.set(path, text.inspect(|text| then(text)).into());
        });
    }

    fn set(self, path: String, load: Load<&'static str>) {
        self.0.write().insert(path, load);
    }
}

fn path(language: Language, file: &str) -> String {
    format!("{}/{file}", language.code())
}

/// Whether it starts with many lines that each start with a word.
fn is_word_file(text: &str) -> bool {
    const SAMPLE: usize = 20;
    let is_after_word = |it: char| it == '\t' || it.is_ascii_digit();
    let has_word = |line: &&str| {
        line.split(is_after_word).next().is_some_and(|word| Secret::new(word).is_ok())
    };
    text.lines().take(SAMPLE).filter(has_word).count() == SAMPLE
}
