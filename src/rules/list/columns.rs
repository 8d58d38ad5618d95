//! Proposes which cells are the words and which the clues.

use super::markers;
use super::outline::Outline;
use super::rows::{Cell, MOST_COLUMNS, Row};
use super::separator::{Separator, any_typed};
use super::vocabulary::{Role, column_role, has_role};
use crate::rules::word::Secret;

/// How many rows are looked at.
const SAMPLE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// One column has the words, and another may have their clues. They count from 0.
    Pair { word: usize, clue: Option<usize> },
    /// Every cell is a word.
    Every,
}

impl Columns {
    /// As `WORD,CLUE` or `WORD`, from 1, or `all`.
    pub fn named(typed: &str) -> Option<Self> {
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (word, clue) = match typed.split_once(',') {
            _ if typed == "all" => return Some(Self::Every),
            Some((word, clue)) => (index(word)?, Some(index(clue)?)),
            None => (index(typed)?, None),
        };
        (clue != Some(word) && word.max(clue.unwrap_or(0)) < usize::from(u16::MAX))
            .then_some(Self::Pair { word, clue })
    }

    pub fn key(self) -> String {
        match self {
            Self::Every => "all".into(),
            Self::Pair { word, clue: None } => (word + 1).to_string(),
            Self::Pair { word, clue: Some(clue) } => format!("{},{}", word + 1, clue + 1),
        }
    }
}

/// Whether the words run across the lines, rather than one to a line.
pub(super) fn run_across(outline: &Outline, separator: Separator) -> bool {
    let rows = &outline.rows[..outline.rows.len().min(SAMPLE)];
    let most =
        |test: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() >= rows.len();
    let words = |cell: &Cell| markers::remove(&cell.text).unwrap_or(&cell.text).split(' ').count();
    let is_numbered = |row: &Row| {
        row.number.is_some()
            && row.filled().skip(1).any(|it| markers::number(&it.text) > row.number)
    };
    let is_typed = |row: &Row| row.cells.get(1).is_some_and(|cell| cell.is_loose);
    let is_lone = rows.len() == outline.sections.len().max(1);
    let cells = || rows.iter().flat_map(Row::filled);
    let are_words = || {
        let is_prose = |cell: &Cell| words(cell) > 3 || cell.text.starts_with("a ");
        5 * cells().filter(|cell| is_prose(cell)).count() <= cells().count()
            && 2 * cells().filter(|cell| words(cell) > 1).count() <= cells().count()
    };
    match separator {
        _ if outline.header.is_some()
            || separator.splits_once()
            || cells().count() == rows.len() =>
        {
            false
        }
        Separator::SPACE => true,
        _ if most(&is_numbered) => true,
        _ if is_lone => {
            let is_exported = separator == Separator::TAB || rows.len() > 1 && !most(&is_typed);
            are_words() && (!is_exported || cells().count() > 2 * rows.len())
        }
        Separator::COMMA | Separator::SEMICOLON => {
            most(&|row| row.filled().count() > 2 && is_typed(row)) && are_words()
        }
        _ => false,
    }
}

/// Puts back together each clue that its own commas have split, and splits a word from a clue that
/// was typed with another separator.
pub(super) fn mend(outline: &mut Outline, separator: Separator, at_least: usize) {
    let named = outline.header.as_ref().map_or(0, |header| header.cells.len());
    let rows = &outline.rows[..outline.rows.len().min(SAMPLE)];
    let is_usual =
        |width: &usize| 3 * rows.iter().filter(|row| row.width == *width).count() > 2 * rows.len();
    let usual = rows.iter().map(|row| row.width).find(is_usual).unwrap_or(2);
    let width = if named > 0 { named } else { usual }.max(2).max(at_least);
    let mark = match separator {
        Separator::Mark(mark @ (',' | ';' | ' ')) => Some(mark),
        _ => None,
    };
    for row in &mut outline.rows {
        if let Some(mark) = mark {
            let is_whole = row.width == named;
            let spills = |cell: &Cell, kept: usize| {
                kept >= width || cell.is_loose && !is_whole && kept >= at_least.max(2)
            };
            row.cells = rejoined(std::mem::take(&mut row.cells), mark, spills);
        }
        let is_typed = row.cells.len() == 1 || mark.is_some() && row.cells[1].is_loose;
        if is_typed
            && separator != Separator::Nothing
            && !row.cells[0].is_quoted
            && let Some((word, clue)) =
                any_typed(&row.text).filter(|it| it.0.len() < row.cell(0).len())
        {
            row.cells = vec![Cell::plain(word), Cell::plain(clue)];
        }
    }
}

fn rejoined(cells: Vec<Cell>, mark: char, spills: impl Fn(&Cell, usize) -> bool) -> Vec<Cell> {
    let mut kept: Vec<Cell> = Vec::new();
    for cell in cells {
        let count = kept.len();
        match kept
            .last_mut()
            .filter(|last| !last.is_quoted && !cell.is_quoted && spills(&cell, count))
        {
            Some(last) => {
                last.text.push(mark);
                last.text += if cell.is_loose && mark != ' ' { " " } else { "" };
                last.text += &cell.text;
            }
            None => kept.push(cell),
        }
    }
    kept
}

/// What one column holds.
struct Column {
    index: usize,
    role: Option<Role>,
    is_playable: bool,
    is_full: bool,
    /// The mean number of words in a cell.
    words: usize,
}

pub(super) fn propose(outline: &Outline, reserved: &[usize]) -> Columns {
    let rows = &outline.rows[..outline.rows.len().min(SAMPLE)];
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let describe = |index: usize| {
        let cells =
            Vec::from_iter(rows.iter().map(|row| row.cell(index)).filter(|it| !it.is_empty()));
        let most = |test: fn(&str) -> bool| {
            2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
        };
        let role = outline.header.as_ref().and_then(|header| column_role(header.cell(index)));
        // Numbers, genders, parts of speech and sounds are neither words nor clues.
        let is_aside = |cell: &str| {
            !cell.contains(char::is_alphabetic)
                || has_role(cell, Role::Grammar)
                || cell.starts_with(['/', '['])
        };
        let is_spare = match role {
            Some(Role::Other) => width > 2 || most(is_aside),
            Some(_) => false,
            None => width > 2 && most(is_aside),
        };
        let counts_rows =
            cells.len() > 1 && cells.iter().zip(1..).all(|(cell, row)| cell.parse() == Ok(row));
        let is_spare = is_spare || index == 0 && counts_rows;
        let words = cells
            .iter()
            .map(|cell| cell.split(' ').count())
            .sum::<usize>()
            .checked_div(cells.len())?;
        let playable =
            cells.iter().filter(|it| Secret::with_asides(markers::without_flag(it)).is_ok());
        let is_playable = 4 * playable.count() > rows.len();
        (!is_spare && !reserved.contains(&index)).then_some(Column {
            index,
            role,
            is_playable,
            is_full: 4 * cells.len() > 3 * rows.len(),
            words,
        })
    };
    let columns = Vec::from_iter((0..width).filter_map(describe));

    let playable = || columns.iter().filter(|column| column.is_playable);
    let with_role = |role| playable().find(|column| column.role == role);
    let by_header = with_role(Some(Role::Word)).or(with_role(Some(Role::Language)));
    // A column of sentences beside one of single words is the clues.
    let first = with_role(None).or(playable().next()).or(columns.first());
    let shorter = playable().find(|it| it.words == 1 && first.is_some_and(|first| first.words > 4));
    let word = by_header.or(shorter).or(first).map_or(0, |column| column.index);

    let others = || columns.iter().filter(|column| column.index != word);
    let roles = [Some(Role::Clue), Some(Role::Language), Some(Role::Word), None, Some(Role::Other)];
    let fullest =
        |role| others().filter(|column| column.role == role).min_by_key(|column| !column.is_full);
    let clue = roles.into_iter().find_map(fullest);
    Columns::Pair { word, clue: clue.map(|column| column.index) }
}
