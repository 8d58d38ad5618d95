//! Reads a word list from the bytes of a file, however it was saved.

use std::collections::BTreeMap;

use super::cells::{self, Separator, SplitLine};
use super::heading::{self, Columns};
use super::{Entry, Finding, List, ListError, Note, ReadError, decode, markers};

/// The largest file that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The file as clean text, which reads the same again.
    pub text: String,
    /// The title above the words, if there was one.
    pub title: String,
    /// The usable entries, in lower case. There may be none.
    pub entries: Vec<Entry>,
    /// Every choice made and every line left out, in the file's order.
    pub notes: Vec<Note>,
}

/// A word and its clue as written, with their line.
type Pair = (usize, String, String);

/// Reads a list.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut notes = Vec::new();
    let text = decode::decode(bytes, &mut notes)?;
    let (mut rows, separator) = cells::split(&text, &mut notes)?;
    let heading = heading::take(&mut rows, &mut notes);
    if heading.columns.is_none() {
        drop_margins(&mut rows);
    }
    let pairs = match (heading.columns, &rows[..]) {
        (Some(columns), _) => by_header(&rows, columns, separator, &mut notes),
        (None, [row]) => on_one_line(row, separator, &mut notes),
        (None, _) => a_word_a_line(&rows, separator)?,
    };
    let entries = check(pairs, &mut notes)?;
    notes.sort_by_key(|note| note.line);
    let title = heading.title.chars().take(List::MAX_TITLE).collect();
    Ok(Reading { text, title, entries, notes })
}

/// Removes leading columns that are empty or only count the rows.
fn drop_margins(rows: &mut [SplitLine]) {
    let is_margin = |cell: &&String| cell.bytes().all(|byte| byte.is_ascii_digit());
    let margin =
        |row: &SplitLine| row.cells.iter().take_while(is_margin).count().min(row.cells.len() - 1);
    let width = rows.iter().map(margin).min().unwrap_or(0);
    for row in rows {
        row.cells.drain(..width);
    }
}

fn by_header(
    rows: &[SplitLine],
    columns: Columns,
    separator: Separator,
    notes: &mut Vec<Note>,
) -> Vec<Pair> {
    // A clue in the last column may have been typed with commas and no quotes.
    let clue_runs_on = columns.clue == Some(columns.count - 1) || columns.count == 1;
    let clue_at = columns.clue.or(clue_runs_on.then_some(1));
    let is_used = |at| {
        at == columns.word || clue_at.is_some_and(|clue| at == clue || clue_runs_on && at > clue)
    };
    let has_extras = |row: &&SplitLine| {
        row.cells.iter().enumerate().any(|(at, cell)| !is_used(at) && !cell.is_empty())
    };
    notes.extend(
        rows.iter()
            .find(has_extras)
            .map(|row| Note { line: row.line, finding: Finding::ExtraCells }),
    );
    let pair = |row: &SplitLine| {
        let from = clue_at.and_then(|at| row.cells.get(at..)).unwrap_or_default();
        let clue = if clue_runs_on { from } else { from.get(..1).unwrap_or_default() };
        (row.line, row.cells.get(columns.word).cloned().unwrap_or_default(), separator.rejoin(clue))
    };
    rows.iter().map(pair).collect()
}

fn word_then_clue(row: &SplitLine, separator: Separator) -> Pair {
    (row.line, row.cells[0].clone(), separator.rejoin(&row.cells[1..]))
}

fn a_word_a_line(rows: &[SplitLine], separator: Separator) -> Result<Vec<Pair>, ReadError> {
    let wide: Vec<&SplitLine> = rows.iter().filter(|row| row.cells.len() > 2).collect();
    match wide.first() {
        Some(first) if 2 * wide.len() >= rows.len() && separator != Separator::Typed => {
            Err(ReadError::Ambiguous(first.line))
        }
        _ => Ok(rows.iter().map(|row| word_then_clue(row, separator)).collect()),
    }
}

fn on_one_line(row: &SplitLine, separator: Separator, notes: &mut Vec<Note>) -> Vec<Pair> {
    let mut note = |finding| notes.push(Note { line: row.line, finding });
    let marks = cells::separators(&row.text);
    let count = |kind| marks.iter().filter(|mark| mark.0 == kind).count();
    // `apple - a fruit; pear - another`
    let between = [Separator::Semicolon, Separator::Comma].into_iter().find(|&between| {
        separator == Separator::Typed
            && count(between) > 0
            && count(between) + 1 == count(separator)
    });
    let items: Vec<&str> = match (&row.cells[..], between) {
        (_, Some(between)) => {
            row.text.split(if between == Separator::Comma { ',' } else { ';' }).collect()
        }
        ([phrase], _) => {
            if phrase.split_whitespace().count() > 2 {
                note(Finding::OnePhrase);
            }
            return vec![word_then_clue(row, separator)];
        }
        _ if separator == Separator::Typed => return vec![word_then_clue(row, separator)],
        ([_, second], _) if markers::remove(second).contains(' ') => {
            note(Finding::WordAndClue);
            return vec![word_then_clue(row, separator)];
        }
        (cells, _) => cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect(),
    };
    note(Finding::SeveralWords(items.len()));
    let pair = |item: &str| {
        let item = markers::remove(item);
        let mark = cells::separators(item).into_iter().find(|mark| mark.0 == Separator::Typed);
        let (word, clue) =
            mark.map_or((item, ""), |(_, start, end)| cells::around(item, start, end));
        (row.line, word.to_owned(), clue.to_owned())
    };
    items.into_iter().map(pair).collect()
}

/// Keeps the pairs that can be played, each word once.
fn check(pairs: Vec<Pair>, notes: &mut Vec<Note>) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut first_seen = BTreeMap::new();
    for (line, word, clue) in pairs {
        let word = Vec::from_iter(word.split_whitespace())
            .join(" ")
            .to_lowercase()
            .replace(['–', '—'], "-");
        let finding = match (Entry::new(&word, &clue), first_seen.get(&word)) {
            (Err(error), _) => Finding::Unusable(word, error),
            (Ok(entry), Some(&(first_line, index))) => {
                let first: &mut Entry = &mut entries[index];
                if first.clue().is_empty() {
                    *first = entry;
                }
                Finding::Duplicate(word, first_line)
            }
            (Ok(_), None) if entries.len() == List::MAX_ENTRIES => {
                return Err(ReadError::List(ListError::TooManyEntries));
            }
            (Ok(entry), None) => {
                first_seen.insert(word, (line, entries.len()));
                entries.push(entry);
                continue;
            }
        };
        notes.push(Note { line, finding });
    }
    Ok(entries)
}
