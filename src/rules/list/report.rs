//! What the reader has to say about a file. It drops and guesses nothing silently.

use super::{EntryError, ListError};

/// Why a file gave no list at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It is over [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// It is a workbook or a word processor's document.
    Document,
    /// It is not text.
    Binary,
    /// It is text in an encoding that cannot be told from others.
    UnknownEncoding,
    /// A quote opens on this line and never closes.
    UnclosedQuote(usize),
    /// From this line on, the cells could be words or clues.
    Ambiguous(usize),
    /// It breaks a list's limits.
    List(ListError),
}

/// An old single-byte encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// What Windows and its spreadsheets save in Western languages.
    Windows1252,
    /// What a Mac's spreadsheets save as "Macintosh" CSV.
    MacRoman,
}

/// A choice that the reader made, or a line that it could not use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// The line was not UTF-8, and was read as this.
    Encoding(Encoding),
    /// It was taken as the list's name.
    Title(String),
    /// It was taken as the names of the columns.
    Header,
    /// It was skipped as a remark: it is above the header, or starts with `#`.
    Remark(String),
    /// It has cells besides the word and the clue.
    ExtraCells,
    /// Its quoted cell runs on to this later line.
    RunsOn(usize),
    /// A lone line was read as this many words.
    SeveralWords(usize),
    /// A lone line was read as a word and its clue.
    WordAndClue,
    /// A lone line was read as one phrase.
    OnePhrase,
    /// Its word was already on this earlier line.
    Duplicate(String, usize),
    /// Its word, given here, cannot be used.
    Unusable(String, EntryError),
}

/// A finding, and the line that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The line, from 1.
    pub line: usize,
    /// What was found there.
    pub finding: Finding,
}
