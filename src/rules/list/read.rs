//! Turns a list's text into a table, and proposes how to use it. Each guess can be overruled.

use super::columns::{self, Columns};
use super::outline::{self, Hints, Outline};
use super::rows::{self, MOST_COLUMNS, Row};
use super::separator::Separator;
use super::{Entry, Finding, List, ListError, MAX_BYTES, Note, ReadError, Remedy};
use super::{decode, doubts, entries, formulas, markup, preamble, recast, sniff};

/// With more rows than this, too many must be words.
const MOST_ROWS: usize = 5 * List::MAX_ENTRIES;

/// What the reader is told, in place of guessing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub has_header: Option<bool>,
    pub columns: Option<Columns>,
}

impl Choices {
    /// With a remedy applied. Another separator makes other columns, so those are guessed anew.
    pub fn with(self, remedy: Remedy) -> Self {
        match remedy {
            Remedy::HasHeader(has_header) => Self { has_header: Some(has_header), ..self },
            Remedy::SplitAt(separator) => {
                Self { separator: Some(separator), columns: None, ..self }
            }
            Remedy::SplitWords(columns) => {
                self.with(Remedy::SplitAt(Separator::SPACE)).with(Remedy::Use(columns))
            }
            Remedy::Use(columns) => Self { columns: Some(columns), ..self },
        }
    }
}

/// How a text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub separator: Separator,
    pub columns: Columns,
    pub header: Option<Vec<String>>,
    /// The rows below it.
    pub table: Vec<Vec<String>>,
    /// The name above the words, if there was one.
    pub title: String,
    /// The usable entries. There may be none.
    pub entries: Vec<Entry>,
    /// The same as several lists, each with its name, if the text has sections.
    pub sections: Vec<(String, Vec<Entry>)>,
    /// Every doubt and every line left out, in the text's order.
    pub notes: Vec<Note>,
}

impl Reading {
    /// How many columns its table has.
    pub fn width(&self) -> usize {
        self.table.iter().chain(&self.header).map(Vec::len).max().unwrap_or(0)
    }
}

pub fn read(text: &str, choices: Choices) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = decode::clean(text);
    let recast = recast::with_tabs(&text)
        .filter(|_| choices.separator.is_none_or(|it| it == Separator::TAB));
    let has_tabs = recast.is_some();
    let unfolded = || sniff::unfolded(&text).filter(|_| choices.separator.is_none());
    let text = recast.map(|text| decode::clean(&text)).or_else(unfolded).unwrap_or(text);
    let preamble = preamble::read(&text);
    let body = text.splitn(preamble.lines + 1, '\n').nth(preamble.lines).unwrap_or_default();
    let markup::Plain { text, tables } =
        markup::without_layout(&("\n".repeat(preamble.lines) + body));

    let mut notes = Vec::new();
    let stated = [
        preamble.separator,
        has_tabs.then_some(Separator::TAB),
        tables.first().map(|_| Separator::BAR),
    ];
    let (separator, rival) = match choices.separator.or(stated.into_iter().flatten().next()) {
        Some(separator) => (separator, None),
        None => sniff::separator(&text),
    };
    let is_export = separator == Separator::TAB || !tables.is_empty();
    let is_html = preamble.is_html.unwrap_or_else(|| is_export && markup::has_html(&text));
    let rows = plain_rows(&text, separator, is_html)?;
    let is_anki = preamble.is_html.is_some();
    let hints = Hints {
        separator,
        has_header: choices.has_header.or(is_anki.then_some(false)),
        tables: &tables,
    };
    let mut outline = outline::of(rows, &hints, &mut notes);
    let columns = lay_out(&mut outline, separator, choices.columns, &preamble.reserved);

    let first_line = outline.rows.first().map(|row| row.line);
    let rival = rival
        .zip(first_line)
        .map(|(rival, line)| Note { line, finding: Finding::OtherSeparator(separator, rival) });
    notes.extend(
        rival.into_iter().chain(doubts::about_rows(&outline, choices.has_header.is_none())),
    );
    if choices.columns.is_none() && choices.separator != Some(Separator::Nothing) {
        notes.extend(doubts::about_columns(&outline, separator, columns, &preamble.reserved));
    }
    let pairs = entries::pairs(&outline.rows, columns);
    let sections = sections(&outline, &pairs)?;
    let entries = entries::check(pairs, &mut notes)?;
    notes.sort_by_key(|note| note.line);
    let names_a_section = sections.first().is_some_and(|(name, _)| *name == outline.title);
    notes.retain(|note| !(names_a_section && matches!(note.finding, Finding::Title(..))));
    let title =
        [&outline.title, &preamble.title].into_iter().find(|it| !it.is_empty() && !names_a_section);
    let cells =
        |row: &Row| row.cells.iter().take(MOST_COLUMNS).map(|cell| cell.text.clone()).collect();
    Ok(Reading {
        separator,
        columns,
        header: outline.header.as_ref().map(cells),
        table: outline.rows.iter().map(cells).collect(),
        title: title.map(|title| within_limit(title)).unwrap_or_default(),
        entries,
        sections,
        notes,
    })
}

fn plain_rows(text: &str, separator: Separator, is_html: bool) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::from_iter(rows::split(text, separator).take(MOST_ROWS + 1));
    if rows.len() > MOST_ROWS {
        return Err(ReadError::List(ListError::TooManyEntries));
    }
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        if is_html {
            cell.text = markup::without_html(&cell.text);
        }
        if is_html || !cell.is_quoted {
            cell.text = markup::without_emphasis(&cell.text);
        }
        cell.text = formulas::unguarded(&cell.text).into();
    }
    Ok(rows)
}

/// Settles the columns, and mends the rows to suit them.
fn lay_out(
    outline: &mut Outline,
    separator: Separator,
    chosen: Option<Columns>,
    reserved: &[usize],
) -> Columns {
    // The rows' numbers came off with their tabs, and left their heading behind.
    if let (Some(header), Some(first)) = (&mut outline.header, outline.rows.first())
        && first.is_marked
        && header.cells.len() == first.width + 1
    {
        header.cells.remove(0);
    }
    let at_least = match chosen {
        Some(Columns::Pair { word, clue }) => word.max(clue.unwrap_or(0)) + 1,
        None if !columns::run_across(outline, separator) => 0,
        _ => return Columns::Every,
    };
    columns::mend(outline, separator, at_least);
    chosen.unwrap_or_else(|| columns::propose(outline, reserved))
}

/// A word may be in several of them.
fn sections(
    outline: &Outline,
    pairs: &[entries::Pair],
) -> Result<Vec<(String, Vec<Entry>)>, ReadError> {
    let mut sections = Vec::new();
    for (index, (name, start)) in outline.sections.iter().enumerate() {
        let end = outline.sections.get(index + 1).map_or(usize::MAX, |(_, line)| *line);
        let own = pairs.iter().filter(|(line, ..)| (*start..end).contains(line)).cloned().collect();
        sections.push((within_limit(name), entries::check(own, &mut Vec::new())?));
    }
    Ok(sections)
}

fn within_limit(title: &str) -> String {
    title.chars().take(List::MAX_TITLE).collect()
}
