//! The text files that are fetched when first needed: kits, categories and meanings.

use super::load::Load;
use crate::rules::word::Secret;
use crate::text::catalogue;
use crate::web::browser::{IS_BROWSER, fetch, page, tasks};
use crate::web::prelude::*;

/// Each file that has been asked for, by name. They are few, and kept for as long as the app runs.
#[derive(Clone, Copy)]
pub struct Downloads(RwSignal<Vec<(String, Load<&'static str>)>>);

impl Downloads {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(Vec::new()))
    }

    /// A file, as far as it has got. Whatever reads it is run again when any file gets further.
    pub fn get(self, file: &str) -> Load<&'static str> {
        self.0.read().iter().find(|(known, _)| known == file).map_or(Load::Pending, |it| it.1)
    }

    /// Fetches a category or the meanings, unless it is here or on its way.
    pub fn fetch_words(self, file: String) {
        self.fetch(file, None);
    }

    /// How far some kits have got. Spaces stand between their names.
    pub fn kits(self, names: &str) -> Load {
        let each = names.split_terminator(' ').map(|name| self.get(&kit_file(name)).progress());
        each.fold(Load::Ready(()), Load::and)
    }

    /// Takes each kit from the page's own HTML, or else fetches it.
    pub fn fetch_kits(self, names: &'static str) {
        for name in names.split_terminator(' ') {
            self.fetch(kit_file(name), Some(name));
        }
    }

    fn fetch(self, file: String, kit: Option<&'static str>) {
        let is_in_hand =
            |(known, load): &(String, _)| *known == file && !matches!(load, Load::Failed(_));
        if self.0.read_untracked().iter().any(is_in_hand) {
            return;
        }
        if kit.is_some_and(take_text) {
            return self.set(&file, Load::Ready(""));
        }
        self.set(&file, Load::Pending);
        tasks::spawn(async move {
            let is_sound = if kit.is_some() { is_kit } else { is_word_file };
            let text = fetch::text(&page::asset(&file), is_sound).await;
            if let (Some(name), Ok(html)) = (kit, &text) {
                page::add_kit(html);
                take_text(name);
            }
            self.set(&file, text.map(|text| &*text.leak()).into());
        });
    }

    pub fn set(self, file: &str, load: Load<&'static str>) {
        let mut files = self.0.write();
        files.retain(|(known, _)| known != file);
        files.push((file.into(), load));
    }
}

fn kit_file(name: &str) -> String {
    ["kits/", name, ".txt"].concat()
}

/// Hands a kit's text to the catalogue, if the kit is in the document. A native build has it all.
fn take_text(kit: &'static str) -> bool {
    let text = page::kit_text(kit).map(|text| catalogue::add_section(kit, text.leak()));
    text.is_some() || !IS_BROWSER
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
