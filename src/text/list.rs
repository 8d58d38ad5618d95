//! Sentences about word lists: how one was read, and how a pass through it went.

use super::count;
use crate::play::ListRun;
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
        ReadError::TooLarge => format!("That is over {} MB, the most that a list may be.", MAX_BYTES / 1_000_000),
        ReadError::Document => "That is a workbook or a document. Save it as CSV or plain text, or copy the words and paste them.".into(),
        ReadError::Binary => "That is not a text file. Use CSV or plain text, or copy the words and paste them.".into(),
        ReadError::UnknownEncoding => "That file's letters are in an encoding that cannot be told from others. Save it as UTF-8 (\"CSV UTF-8\" in a spreadsheet).".into(),
        ReadError::UnclosedQuote(line) => format!("Line {line}: a quote opens here and never closes. Close it or remove it."),
        ReadError::Ambiguous(line) => format!("Line {line}: with three or more cells a line, these could be words or clues. Put one word on each line with \" - \" before its clue, or add a header such as \"word,clue\"."),
        ReadError::List(error) => list_error(*error),
    }
}

/// Which of a list's limits was broken.
pub fn list_error(error: ListError) -> String {
    match error {
        ListError::Empty => "There are no words to play.".into(),
        ListError::TooManyEntries => {
            format!("A list holds {} at most. Split it in two.", count(List::MAX_ENTRIES, "word"))
        }
        ListError::TitleTooLong => {
            format!("The name may have {} characters at most.", List::MAX_TITLE)
        }
        ListError::Lives => format!("Lives go from 1 to {}.", List::MAX_LIVES),
    }
}

/// What the reader chose or left out, a line each.
pub fn notes(notes: &[Note]) -> Vec<String> {
    let mut lines: Vec<String> = notes.iter().take(NOTES_SHOWN).map(note).collect();
    if notes.len() > NOTES_SHOWN {
        lines.push(format!("…and {}.", count(notes.len() - NOTES_SHOWN, "more note")));
    }
    lines
}

fn note(note: &Note) -> String {
    let finding = match &note.finding {
        Finding::Encoding(encoding) => {
            let name = if *encoding == Encoding::MacRoman { "Mac Roman" } else { "Windows-1252" };
            format!("not UTF-8, so read as {name}. Check the accents.")
        }
        Finding::Title(title) => format!("{} was taken as the list's name.", quote(title)),
        Finding::Header => "taken as a header.".into(),
        Finding::Remark(text) => format!("{} was skipped as a remark.", quote(text)),
        Finding::ExtraCells => "columns other than the word and the clue are left out.".into(),
        Finding::RunsOn(last) => {
            format!("the quoted text runs on to line {last}, and was read as one cell.")
        }
        Finding::SeveralWords(words) => format!(
            "read as {}. For a word with a clue, write \"word - clue\".",
            count(*words, "word")
        ),
        Finding::WordAndClue => {
            "read as a word and its clue. For two words, put each on its own line.".into()
        }
        Finding::OnePhrase => {
            "read as one phrase. For several words, put commas between them.".into()
        }
        Finding::Duplicate(word, first) => {
            format!("{} is already on line {first}, and is kept once.", quote(word))
        }
        Finding::Unusable(word, _) if plain_line(word).chars().all(is_invisible) => {
            "left out: it has no word.".into()
        }
        Finding::Unusable(word, error) => {
            format!("{} was left out: {}.", quote(word), unusable(*error))
        }
    };
    format!("Line {}: {finding}", note.line)
}

fn unusable(error: EntryError) -> String {
    match error {
        EntryError::Word(SecretError::NoLetters) => "it has no letter to guess".into(),
        EntryError::Word(SecretError::TooLong) => {
            format!("it is over {} characters", Secret::MAX_LENGTH)
        }
        EntryError::Word(SecretError::NoKeyFor(character)) if character.is_control() => {
            "it has a control character".into()
        }
        EntryError::Word(SecretError::NoKeyFor(character)) if is_invisible(character) => {
            format!("it has an invisible character (U+{:04X})", u32::from(character))
        }
        EntryError::Word(SecretError::NoKeyFor(character)) => {
            format!("there is no key for {}", quote(&character.to_string()))
        }
        EntryError::ClueTooLong => format!("its clue is over {} characters", Entry::MAX_CLUE),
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

fn quote(text: &str) -> String {
    let text = plain_line(text);
    let start: String = text.chars().take(QUOTED).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}

/// How a complete pass through a list went.
pub fn run_summary(run: &ListRun, list: &List) -> String {
    let word = |&index: &u16| Some(list.entries().get(usize::from(index))?.secret().as_str());
    let missed: Vec<&str> = run.missed().iter().filter_map(word).collect();
    let found =
        format!("You found {} of {}.", run.total() - missed.len(), count(run.total(), "word"));
    if missed.is_empty() { found } else { format!("{found} Missed: {}.", missed.join(", ")) }
}
