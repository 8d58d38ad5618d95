//! The text files that are fetched when first needed: kits, words and the codebreaker's tables.

use leptos::prelude::*;

use super::load::Load;
use crate::rules::language::Language;
use crate::rules::word::Secret;
use crate::rules::word::lexicon::{self, LEXICON, SCHEDULE};
use crate::text::catalogue;
use crate::web::browser::{IS_BROWSER, fetch, page, tasks};
use crate::web::lasting::Lasting;

type File = (String, Load<&'static str>);

#[derive(Clone, Copy)]
pub struct Downloads {
    /// Each file that has been asked for, by its path. They are few, and kept for as long as the app runs.
    files: Lasting<RwSignal<Vec<File>>>,
    /// The language of a route's kits of words.
    words: Language,
}

impl Downloads {
    pub(super) fn new() -> Self {
        Self { files: Lasting::default(), words: catalogue::spoken() }
    }

    pub(super) fn dealing_in(self, words: Language) -> Self {
        Self { words, ..self }
    }

    /// A file in a language's folder, as far as it has got. Whatever reads it is run again when any
    /// file gets further.
    pub fn get(self, language: Language, file: &str) -> Load<&'static str> {
        self.at(&path(language, file))
    }

    /// The same for any path among the assets.
    pub fn at(self, path: &str) -> Load<&'static str> {
        self.files.read().iter().find(|(known, _)| *known == path).map_or(Load::Pending, |it| it.1)
    }

    /// Fetches a category or the meanings, unless it is here or on its way.
    pub fn fetch_words(self, language: Language, file: &str) {
        self.fetch_at(path(language, file), is_word_file);
    }

    pub fn fetch_at(self, path: String, is_sound: fn(&str) -> bool) {
        self.fetch(path, is_sound, None);
    }

    /// How far some kits have got. Spaces stand between their names.
    pub fn kits(self, names: &str) -> Load {
        let each = names.split_terminator(' ').map(|name| self.kit(self.language_of(name), name));
        each.fold(Load::Ready(()), Load::and)
    }

    pub fn kit(self, language: Language, name: &str) -> Load {
        self.get(language, &kit_file(name)).progress()
    }

    /// Takes each kit from the page's own HTML, or else fetches it.
    pub fn fetch_kits(self, names: &'static str) {
        names.split_terminator(' ').for_each(|name| self.fetch_kit(self.language_of(name), name));
    }

    pub fn fetch_kit(self, language: Language, name: &'static str) {
        self.fetch(path(language, &kit_file(name)), is_kit, Some((language, name)));
    }

    fn language_of(self, kit: &str) -> Language {
        if is_of_words(kit) { self.words } else { catalogue::spoken() }
    }

    fn fetch(
        self,
        path: String,
        is_sound: fn(&str) -> bool,
        kit: Option<(Language, &'static str)>,
    ) {
        let is_in_hand =
            |(known, load): &(String, _)| *known == path && !matches!(load, Load::Failed(_));
        if self.files.read_untracked().iter().any(is_in_hand) {
            return;
        }
        if kit.is_some_and(|(language, name)| take_text(language, name)) {
            return self.set(&path, Load::Ready(""));
        }
        self.set(&path, Load::Pending);
        tasks::spawn(async move {
            let text = fetch::text(&page::asset(&path), is_sound).await;
            if let (Some((language, name)), Ok(html)) = (kit, &text) {
                page::add_kit(html);
                take_text(language, name);
            }
            self.set(&path, text.map(|text| &*text.leak()).into());
        });
    }

    pub fn set(self, path: &str, load: Load<&'static str>) {
        let mut files = self.files.write();
        files.retain(|(known, _)| known != path);
        files.push((path.into(), load));
    }
}

fn path(language: Language, file: &str) -> String {
    [language.code(), "/", file].concat()
}

fn kit_file(name: &str) -> String {
    ["kits/", name, ".txt"].concat()
}

fn is_of_words(kit: &str) -> bool {
    kit == LEXICON || kit == SCHEDULE
}

/// Hands a kit's text on, if the kit is in the document. A native build has it all.
fn take_text(language: Language, kit: &'static str) -> bool {
    match page::kit_text(&[language.code(), "-", kit].concat()).map(String::leak) {
        Some(text) if is_of_words(kit) => lexicon::add(language, kit, text),
        Some(text) => catalogue::add_section(kit, text),
        None => return !IS_BROWSER,
    }
    true
}

fn is_kit(text: &str) -> bool {
    text.starts_with("<script id=\"kit-")
}

/// Whether it starts with many lines that each start with a word.
fn is_word_file(text: &str) -> bool {
    const SAMPLE: usize = 20;
    let has_word =
        |line: &&str| line.split('\t').next().is_some_and(|word| Secret::new(word).is_ok());
    text.lines().take(SAMPLE).filter(has_word).count() == SAMPLE
}
