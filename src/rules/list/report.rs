//! What the reader has to say about a file. It drops and doubts nothing silently.

use super::columns::Columns;
use super::encoding::Encoding;
use super::separator::Separator;
use super::{EntryError, ListError};

/// Why a file gave no list at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// It is over [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// It is a zip file, which may be a workbook.
    Packed,
    /// It is a workbook that unpacks to too much.
    TooLargeUnpacked,
    /// It is a workbook that cannot be read.
    DamagedWorkbook,
    /// It is a word processor's document, or an old workbook.
    Document,
    /// It is not text.
    Binary,
    /// It is UTF-32.
    UnknownEncoding,
    /// It breaks a list's limits.
    List(ListError),
}

/// A guess that the reader made, or a line that it could not use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The line was not UTF-8, and was read as this.
    Encoding(Encoding),
    /// It was taken as the list's name. Saying that there is no header would undo that, or not.
    Title(String, bool),
    /// It was taken as the names of the columns.
    Header,
    /// It was taken as an entry, and looks like those names.
    MaybeHeader,
    /// It was skipped, as a remark or a heading.
    Remark(String),
    /// It is the first of these sections.
    Sections(Vec<String>),
    /// The lines were split at the first of these, and the second would split them too.
    OtherSeparator(Separator, Separator),
    /// It has cells besides the word and the clue, which a header has named or not.
    ExtraCells(bool),
    /// Every cell was read as a word.
    EveryCell,
    /// What may be two words was read as a word and its clue.
    WordAndClue,
    /// Lines of several words were read as phrases.
    Phrases,
    /// Lines of two words were.
    TwoWords,
    /// Its quoted cell runs on to this later line.
    RunsOn(usize),
    /// A quote opens in it and never closes.
    UnclosedQuote,
    /// Its word was already on this earlier line.
    Duplicate(String, usize),
    /// Its word, given here, cannot be used.
    Unusable(String, EntryError),
}

/// The other way to read what a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    HasHeader(bool),
    SplitAt(Separator),
    /// At spaces, into these columns.
    SplitWords(Columns),
    Use(Columns),
}

impl Finding {
    /// Whether there is something to choose, besides something to know.
    pub fn has_offer(&self) -> bool {
        self.remedy().is_some() || matches!(self, Self::Sections(_))
    }

    pub fn remedy(&self) -> Option<Remedy> {
        const PAIRS: Columns = Columns::Pair { word: 0, clue: Some(1) };
        Some(match *self {
            Self::Header | Self::Title(_, true) => Remedy::HasHeader(false),
            Self::MaybeHeader => Remedy::HasHeader(true),
            Self::OtherSeparator(_, other) => Remedy::SplitAt(other),
            Self::ExtraCells(false) | Self::WordAndClue => Remedy::Use(Columns::Every),
            Self::EveryCell => Remedy::Use(PAIRS),
            Self::Phrases => Remedy::SplitWords(Columns::Every),
            Self::TwoWords => Remedy::SplitWords(PAIRS),
            _ => return None,
        })
    }
}

/// A finding, and the line that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The line, from 1.
    pub line: usize,
    pub finding: Finding,
}
