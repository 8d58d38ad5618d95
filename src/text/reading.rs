//! How a word list was read.

use super::{say, series};
use crate::rules::list::workbook::MAX_UNPACKED;
use crate::rules::list::{
    Columns, Encoding, Entry, EntryError, Finding, List, ListError, MAX_BYTES, Note, ReadError,
    Reading, Remedy, Separator, plain_line,
};
use crate::rules::word::{Secret, SecretError};

/// How much of a user's line a message quotes.
const QUOTED: usize = 30;
/// How many sections it names.
const NAMED: usize = 4;

/// Why a file gave no list.
pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::TooLarge => say!(create.too_large, megabytes = MAX_BYTES / 1_000_000),
        ReadError::TooLargeUnpacked => {
            say!(create.too_large_unpacked, megabytes = MAX_UNPACKED / 1_000_000)
        }
        ReadError::Packed | ReadError::DamagedWorkbook => say!(create.damaged_workbook),
        ReadError::Document => say!(create.document),
        ReadError::Binary => say!(create.binary),
        ReadError::UnknownEncoding => say!(create.unknown_encoding),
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

pub fn separator(separator: Separator) -> String {
    match separator {
        Separator::TAB => say!(create.tab),
        Separator::SEMICOLON => say!(create.semicolon),
        Separator::COMMA => say!(create.comma),
        Separator::SPACE => say!(create.space),
        Separator::Mark(mark) => plain_line(&mark.to_string()),
        Separator::Gap => say!(create.gap),
        Separator::Dash => say!(create.dash),
        Separator::Colon => say!(create.colon),
        Separator::Equals => say!(create.equals),
        Separator::Slash => say!(create.slash),
        Separator::Brackets => say!(create.brackets),
        Separator::Nothing => say!(create.no_separator),
    }
}

/// An encoding, with a word or two as it reads them.
pub fn candidate((encoding, preview): &(Encoding, String)) -> String {
    say!(create.candidate, preview = excerpt(preview), encoding = encoding.name())
}

/// What to call each column: by its header, or else by its first cell.
pub fn column_names(reading: &Reading) -> Vec<String> {
    let first = reading.header.as_ref().or(reading.table.first());
    let name = |index: usize| {
        let cell = first.and_then(|row| row.get(index)).map_or("", String::as_str);
        say!(create.column, number = index + 1, text = excerpt(cell))
    };
    (0..reading.width()).map(name).collect()
}

/// What each column is used for.
pub fn column_roles(reading: &Reading) -> Vec<String> {
    let role = |index| match reading.columns {
        Columns::Pair { clue, .. } if clue == Some(index) => say!(create.clue),
        Columns::Pair { word, .. } if word != index => say!(create.unused),
        _ => say!(create.word),
    };
    (0..reading.width()).map(role).collect()
}

/// The label of the button that applies a remedy.
pub fn remedy(remedy: Remedy) -> String {
    match remedy {
        Remedy::HasHeader(true) => say!(create.is_header),
        Remedy::HasHeader(false) => say!(create.is_no_header),
        Remedy::SplitAt(other) => say!(create.split_at, separator = separator(other)),
        Remedy::SplitWords(Columns::Every) => say!(create.split_into_words),
        Remedy::Use(Columns::Every) => say!(create.all_words),
        Remedy::SplitWords(_) | Remedy::Use(_) => say!(create.as_pairs),
    }
}

/// What the reader guessed or left out.
pub fn note(note: &Note) -> String {
    let line = note.line as i32;
    match &note.finding {
        Finding::Encoding(encoding) => say!(create.encoding, line, encoding = encoding.name()),
        Finding::Title(title, _) => say!(create.title, line, text = excerpt(title)),
        Finding::Header => say!(create.header, line),
        Finding::Remark(text) => say!(create.remark, line, text = excerpt(text)),
        Finding::MaybeHeader => say!(create.maybe_header, line),
        Finding::Sections(names) => {
            let named = names.iter().filter(|name| !name.is_empty()).take(NAMED);
            let names_shown = series(&Vec::from_iter(named.map(|name| excerpt(name))));
            say!(create.sections, count = names.len(), names = names_shown)
        }
        Finding::OtherSeparator(used, other) => {
            say!(create.other_separator, used = separator(*used), other = separator(*other))
        }
        Finding::UnclosedQuote => say!(create.unclosed_quote, line),
        Finding::ExtraCells(_) => say!(create.extra_cells, line),
        Finding::RunsOn(last) => say!(create.runs_on, line, last = *last as i32),
        Finding::EveryCell => say!(create.every_cell, line),
        Finding::WordAndClue => say!(create.word_and_clue, line),
        Finding::Phrases | Finding::TwoWords => say!(create.one_phrase, line),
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
