//! Splits a list's text into rows of cells.

use super::markers;
use super::{Finding, Note, ReadError};

/// What stands between a word and its clue, or between words on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    /// Typed rather than exported: a dash beside a space, a colon, an equals sign or a closing
    /// remark in brackets. It splits once.
    Typed,
}

/// The likeliest first, for a tie.
const SEPARATORS: [Separator; 5] =
    [Separator::Tab, Separator::Semicolon, Separator::Typed, Separator::Comma, Separator::Bar];
const TYPED_MARKS: [&str; 11] =
    [" - ", " – ", " — ", "—", " -- ", ": ", " = ", "- ", " -", "– ", " –"];
const BRACKET: &str = " (";

impl Separator {
    /// The byte that the CSV reader splits on. Typed marks become tabs first.
    fn byte(self) -> u8 {
        match self {
            Self::Tab | Self::Typed => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Bar => b'|',
        }
    }

    /// Puts back together a clue that was typed without quotes.
    pub(super) fn rejoin(self, cells: &[String]) -> String {
        let mark = char::from(self.byte());
        cells.join(&if mark == '\t' { " ".to_owned() } else { format!("{mark} ") })
    }
}

/// A line that is not blank.
pub(super) struct SplitLine {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
    /// The line as written, less its number or bullet.
    pub(super) text: String,
    pub(super) numbered: bool,
    pub(super) after_blank: bool,
}

pub(super) fn split(
    text: &str,
    notes: &mut Vec<Note>,
) -> Result<(Vec<SplitLine>, Separator), ReadError> {
    let written: Vec<&str> = text.split('\n').collect();
    let mut lines: Vec<&str> = markers::remove_all(&written);
    // Excel's own way of naming the separator.
    if lines[0].strip_prefix("sep=").is_some_and(|mark| mark.len() == 1) {
        lines[0] = "";
    }
    let separator = main_separator(&lines);
    let prepared: Vec<String> = lines.iter().map(|line| prepare(line, separator)).collect();
    // The space keeps blank lines, which the CSV reader would skip uncounted.
    let prepared = prepared.join(" \n") + " \n";
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator.byte())
        .has_headers(false)
        .flexible(true)
        .from_reader(prepared.as_bytes());

    let (mut rows, mut line, mut after_blank) = (Vec::new(), 1, false);
    for record in reader.records().flatten() {
        let last_line = line + record.as_slice().matches('\n').count();
        if last_line > lines.len() {
            return Err(ReadError::UnclosedQuote(line));
        } else if last_line > line {
            notes.push(Note { line, finding: Finding::RunsOn(last_line) });
        }
        let mut cells: Vec<String> = record.iter().map(unquoted).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let blank = cells.is_empty();
        if !blank {
            let text = lines[line - 1];
            let numbered = text.trim() != written[line - 1].trim();
            rows.push(SplitLine { line, cells, text: text.to_owned(), numbered, after_blank });
        }
        (line, after_blank) = (last_line + 1, blank);
    }
    Ok((rows, separator))
}

/// The separator that comes first in the most lines.
fn main_separator(lines: &[&str]) -> Separator {
    let firsts: Vec<_> =
        lines.iter().filter_map(|line| separators(line).first().map(|found| found.0)).collect();
    let votes = |separator: &Separator| firsts.iter().filter(|first| *first == separator).count();
    SEPARATORS.into_iter().rev().max_by_key(votes).unwrap_or(Separator::Tab)
}

/// Each separator outside quotes, with where it starts and ends.
pub(super) fn separators(line: &str) -> Vec<(Separator, usize, usize)> {
    let remark = closing_remark(line);
    let mut quoted = false;
    let mut found: Vec<(Separator, usize, usize)> = Vec::new();
    for (start, character) in line.char_indices() {
        quoted ^= matches!(character, '"' | '“' | '”');
        let typed = TYPED_MARKS.iter().find(|mark| line[start..].starts_with(**mark));
        let plain = SEPARATORS.iter().find(|plain| char::from(plain.byte()) == character);
        match (typed, plain) {
            _ if quoted || found.last().is_some_and(|&(.., end)| start < end) => {}
            _ if found.is_empty() && Some(start) == remark => {
                return vec![(Separator::Typed, start, start + BRACKET.len())];
            }
            (Some(mark), _) => found.push((Separator::Typed, start, start + mark.len())),
            (_, Some(&plain)) => found.push((plain, start, start + 1)),
            _ => {}
        }
    }
    found
}

/// Where the brackets that end the line begin.
fn closing_remark(line: &str) -> Option<usize> {
    let (word, remark) = line.trim_end().strip_suffix(')')?.rsplit_once(BRACKET)?;
    (!word.is_empty() && !remark.contains(['(', ')'])).then_some(word.len())
}

/// What stands before a separator, and after it.
pub(super) fn around(line: &str, start: usize, end: usize) -> (&str, &str) {
    let rest = &line[end..];
    let is_bracket = &line[start..end] == BRACKET;
    (&line[..start], if is_bracket { rest.trim_end().trim_end_matches(')') } else { rest })
}

/// The line as the CSV reader needs it. A typed list may change its separator from line to line.
fn prepare(line: &str, main: Separator) -> String {
    let found = separators(line);
    let split = found.iter().find(|(separator, ..)| *separator == main).or(found.first());
    match split {
        Some(&(_, start, end)) => {
            let (word, rest) = around(line, start, end);
            format!("{word}{}{}", char::from(main.byte()), rest.trim_start_matches(' '))
        }
        None => line.to_owned(),
    }
}

/// A cell without its spaces, or quotes of a kind that CSV does not know.
fn unquoted(cell: &str) -> String {
    let cell = cell.trim();
    let inside = |(open, close)| {
        let inner = cell.strip_prefix(open)?.strip_suffix(close)?;
        (open == '\'' || !inner.contains([open, close])).then_some(inner)
    };
    let pairs = [('"', '"'), ('“', '”'), ('\'', '\''), ('«', '»')];
    pairs.into_iter().find_map(inside).unwrap_or(cell).trim().to_owned()
}
