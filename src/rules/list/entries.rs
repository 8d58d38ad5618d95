//! Takes the entries out of a table.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::rows::{Cell, Row};
use super::separator::any_typed;
use super::{Entry, Finding, List, ListError, Note, ReadError, markers};

/// A word and its clue as written, with their line.
pub(super) type Pair = (usize, String, String);

pub(super) fn pairs(rows: &[Row], columns: Columns) -> Vec<Pair> {
    let Columns::Pair { word, clue } = columns else { return every_cell(rows) };
    let pair = |row: &Row| {
        let word = row.cells.get(word).map(bare_word).unwrap_or_default();
        (row.line, word, clue.map_or("", |clue| row.cell(clue)).into())
    };
    rows.iter().map(pair).collect()
}

/// In the order of their numbers, if they all have different ones.
fn every_cell(rows: &[Row]) -> Vec<Pair> {
    let (mut pairs, mut by_number) = (Vec::new(), BTreeMap::new());
    for (row, (index, cell)) in
        rows.iter().flat_map(|row| row.filled().enumerate().map(move |it| (row, it)))
    {
        let text = markers::remove(&cell.text).filter(|_| index > 0).unwrap_or(&cell.text);
        let (word, clue) = any_typed(text).unwrap_or((text, ""));
        let pair = (row.line, bare_word(&Cell::plain(word)), clue.to_owned());
        let number = if index == 0 { row.number } else { markers::number(&cell.text) };
        by_number.extend(number.map(|number| (number, pair.clone())));
        pairs.push(pair);
    }
    if by_number.len() == pairs.len() { by_number.into_values().collect() } else { pairs }
}

/// A word without a flag, or quotes of a kind that CSV does not know.
fn bare_word(cell: &Cell) -> String {
    let text = markers::without_flag(&cell.text);
    let inside =
        |(open, close)| text.strip_prefix(open)?.strip_suffix(close).filter(|_| !cell.is_quoted);
    let word = [('“', '”'), ('„', '“'), ('\'', '\''), ('«', '»')]
        .into_iter()
        .find_map(inside)
        .unwrap_or(text);
    Vec::from_iter(word.split_whitespace()).join(" ").replace(['–', '—'], "-")
}

/// Keeps the pairs that can be played. A word comes once, unless its capitals and
/// its clue both differ: `Essen` is not `essen`.
pub(super) fn check(pairs: Vec<Pair>, notes: &mut Vec<Note>) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<(usize, Entry)> = Vec::new();
    let mut spelt = BTreeMap::<String, Vec<usize>>::new();
    for (line, word, clue) in pairs {
        let entry = match Entry::with_asides(&word, &clue) {
            Ok(entry) => entry,
            Err(error) => {
                notes.push(Note { line, finding: Finding::Unusable(word, error) });
                continue;
            }
        };
        let alike = spelt.entry(word.to_lowercase()).or_default();
        let is_same = |&index: &usize| {
            let other = &entries[index].1;
            other.secret() == entry.secret()
                || ["", other.clue()].contains(&entry.clue())
                || other.clue().is_empty()
        };
        if let Some(index) = alike.iter().copied().find(is_same) {
            let (first_line, first) = &mut entries[index];
            if first.clue.is_empty() {
                first.clue = entry.clue;
            }
            notes.push(Note { line, finding: Finding::Duplicate(word, *first_line) });
        } else if entries.len() == List::MAX_ENTRIES {
            return Err(ReadError::List(ListError::TooManyEntries));
        } else {
            alike.push(entries.len());
            entries.push((line, entry));
        }
    }
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}
