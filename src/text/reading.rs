//! Word lists and links: how one was read, and how a pass through it went.

use super::join::listing;
use super::{say, sentences};
use crate::play::links::ListRun;
use crate::rules::link::LinkError;
use crate::rules::list::{
    Encoding, Entry, EntryError, Finding, List, ListError, MAX_BYTES, Note, ReadError, plain_line,
};
use crate::rules::word::{Secret, SecretError};

/// How much of a user's line a message quotes.
const QUOTED: usize = 30;
/// A large file of nothing but bad lines would otherwise flood the screen.
const NOTES_SHOWN: usize = List::MAX_ENTRIES;

/// Why a file gave no list.
pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::TooLarge => say!(create.too_large, megabytes = MAX_BYTES / 1_000_000),
        ReadError::Document => say!(create.document),
        ReadError::Binary => say!(create.binary),
        ReadError::UnknownEncoding => say!(create.unknown_encoding),
        ReadError::UnclosedQuote(line) => say!(create.unclosed_quote, line = *line as i32),
        ReadError::Ambiguous(line) => say!(create.ambiguous, line = *line as i32),
        ReadError::List(error) => list_error(*error),
    }
}

/// Which of a list's limits was broken.
pub fn list_error(error: ListError) -> String {
    match error {
        ListError::Empty => say!(create.no_words),
        ListError::TooManyEntries => say!(create.too_many_words, most = List::MAX_ENTRIES),
        ListError::TitleTooLong => say!(create.name_too_long, most = List::MAX_TITLE),
        ListError::Lives => say!(create.bad_lives, most = List::MAX_LIVES),
    }
}

/// Why a link did not open.
pub fn link_error(error: LinkError) -> String {
    match error {
        LinkError::Damaged => say!(links.damaged),
        LinkError::Newer => say!(links.newer),
    }
}

/// What the reader chose or left out, a line each.
pub fn notes(notes: &[Note]) -> Vec<String> {
    let mut lines: Vec<String> = notes.iter().take(NOTES_SHOWN).map(note).collect();
    if notes.len() > NOTES_SHOWN {
        lines.push(say!(create.more_notes, count = notes.len() - NOTES_SHOWN));
    }
    lines
}

fn note(note: &Note) -> String {
    let line = note.line as i32;
    match &note.finding {
        Finding::Encoding(Encoding::MacRoman) => {
            say!(create.encoding, line, encoding = "Mac Roman")
        }
        Finding::Encoding(_) => say!(create.encoding, line, encoding = "Windows-1252"),
        Finding::Title(title) => say!(create.title, line, text = excerpt(title)),
        Finding::Header => say!(create.header, line),
        Finding::Remark(text) => say!(create.remark, line, text = excerpt(text)),
        Finding::ExtraCells => say!(create.extra_cells, line),
        Finding::RunsOn(last) => say!(create.runs_on, line, last = *last as i32),
        Finding::SeveralWords(words) => say!(create.several_words, line, count = *words),
        Finding::WordAndClue => say!(create.word_and_clue, line),
        Finding::OnePhrase => say!(create.one_phrase, line),
        Finding::Duplicate(word, first) => {
            say!(create.duplicate, line, text = excerpt(word), first = *first as i32)
        }
        Finding::Unusable(word, _) if plain_line(word).chars().all(is_invisible) => {
            say!(create.no_word, line)
        }
        Finding::Unusable(word, error) => unusable(line, &excerpt(word), *error),
    }
}

fn unusable(line: i32, text: &str, error: EntryError) -> String {
    match error {
        EntryError::Word(SecretError::NoLetters) => say!(create.no_letters, line, text),
        EntryError::Word(SecretError::TooLong) => {
            say!(create.word_too_long, line, text, most = Secret::MAX_LENGTH)
        }
        EntryError::Word(SecretError::NoKeyFor(character)) => match character {
            _ if character.is_control() => say!(create.control, line, text),
            _ if is_invisible(character) => {
                say!(create.invisible, line, text, number = format!("{:04X}", u32::from(character)))
            }
            _ => say!(create.no_key, line, text, character),
        },
        EntryError::ClueTooLong => say!(create.clue_too_long, line, text, most = Entry::MAX_CLUE),
    }
}

/// Unicode's default-ignorable characters, accents with no letter to sit on, and blank Braille.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x300..=0x36f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffb | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

fn excerpt(text: &str) -> String {
    let text = plain_line(text);
    let start: String = text.chars().take(QUOTED).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// How a complete pass through a list went.
pub fn run_summary(run: &ListRun, list: &List) -> String {
    let word =
        |&index: &u16| Some(list.entries().get(usize::from(index))?.secret().as_str().into());
    let missed: Vec<String> = run.missed().iter().filter_map(word).collect();
    let found = say!(links.found, found = run.total() - missed.len(), total = run.total());
    if missed.is_empty() {
        found
    } else {
        sentences(&[found, say!(links.missed, words = listing(&missed))])
    }
}
