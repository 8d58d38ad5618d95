//! Anyone's own words: a checked [`List`], and a reader for the files that people save.

mod columns;
mod decode;
mod doubts;
mod edition;
mod encoding;
mod entries;
mod entry;
mod formulas;
mod identity;
mod json;
mod markers;
mod markup;
mod outline;
mod preamble;
mod read;
mod recast;
mod report;
mod revision;
mod rows;
mod separator;
mod setup;
mod snapshot;
mod sniff;
mod vocabulary;
pub mod workbook;
pub mod write;

use crate::rules::language::Language;
use crate::rules::word::{Keyboard, Round, Rules, Secret};

pub use {
    columns::Columns,
    decode::{Decoded, clean, decode},
    edition::Edition,
    encoding::Encoding,
    entry::{Entry, EntryError},
    read::{Choices, Reading, read},
    report::{Finding, Note, ReadError, Remedy},
    revision::Revision,
    rows::in_quotes,
    separator::Separator,
    setup::{Activity, Setup},
    snapshot::{Snapshot, Word},
};

/// The largest file that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// Words to play through: one edition of one list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct List {
    title: String,
    lives: u8,
    entries: Vec<Entry>,
    setup: Setup,
    edition: Edition,
}

/// Why some entries cannot be a [`List`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ListError {
    /// There are none.
    Empty,
    /// There are over [`List::MAX_ENTRIES`].
    TooManyEntries,
    /// The title is over [`List::MAX_TITLE`].
    TitleTooLong,
    /// The lives are not from 1 to [`List::MAX_LIVES`].
    Lives,
}

impl List {
    /// The most entries that a list may have.
    pub const MAX_ENTRIES: usize = 1000;
    /// The most characters that a title may have.
    pub const MAX_TITLE: usize = 80;
    /// The most lives that a list may give.
    pub const MAX_LIVES: u8 = crate::rules::word::MOST_LIVES;

    /// Checks the limits, and makes the title one line of plain text.
    pub fn new(title: &str, lives: u8, mut entries: Vec<Entry>) -> Result<Self, ListError> {
        let title = plain_line(title);
        match entries.len() {
            0 => Err(ListError::Empty),
            count if count > Self::MAX_ENTRIES => Err(ListError::TooManyEntries),
            _ if title.chars().count() > Self::MAX_TITLE => Err(ListError::TitleTooLong),
            _ if !(1..=Self::MAX_LIVES).contains(&lives) => Err(ListError::Lives),
            _ => {
                let edition = identity::identify(&title, lives, &mut entries);
                Ok(Self { title, lives, entries, setup: Setup::default(), edition })
            }
        }
    }

    pub(crate) fn with_setup(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// Whose letters it is played with.
    pub(crate) fn language(&self) -> Language {
        self.setup.language.unwrap_or_default()
    }

    /// Other words under another name, to be played in the same way.
    pub(crate) fn remade(&self, title: &str, entries: Vec<Entry>) -> Result<Self, ListError> {
        Self::new(title, self.lives, entries).map(|list| list.with_setup(self.setup))
    }

    /// Its name, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The lives for each word.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// Its entries, in the maker's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The clue of one of its words.
    pub fn clue_for(&self, secret: &Secret) -> &str {
        self.entries
            .iter()
            .find(|entry| entry.secret.as_str() == secret.as_str())
            .map_or("", Entry::clue)
    }

    /// A new round on the entry at `index`.
    pub fn round(&self, index: usize) -> Option<Round> {
        let secret_of = |entry: &Entry| entry.secret.clone().in_language(self.language());
        let secret = secret_of(self.entries.get(index)?);
        let keyboard = Keyboard::for_word(&secret, self.entries.iter().map(secret_of));
        Some(Round::new(secret, Rules { attempts: self.lives, keyboard, ..Rules::HANGMAN }))
    }
}

/// The language of a list whose maker chose none: their `own`, unless its letters rule that out.
pub fn usual_language(entries: &[Entry], own: Language) -> Option<Language> {
    let words = entries.iter().map(|entry| entry.secret.as_str());
    if own.is_ruled_out_by(words) { guess_language(entries, own) } else { Some(own) }
}

/// The language that some entries' words seem to be in. Words that share a spelling pattern often
/// seem foreign, so this is a guess to offer.
pub fn guess_language(entries: &[Entry], expected: Language) -> Option<Language> {
    Language::guess(entries.iter().map(|entry| entry.secret.as_str()), Language::all(), expected)
}

/// `text` with single spaces, and nothing that could steer a terminal or reorder a page.
pub fn plain_line(text: &str) -> String {
    let is_gap = |character: char| {
        character.is_whitespace()
            || character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
