//! What the reader might have got wrong.

use super::columns::Columns;
use super::outline::Outline;
use super::rows::{Cell, Row};
use super::separator::Separator;
use super::{Finding, Note, markers};

fn at(row: Option<&Row>, finding: Finding) -> Option<Note> {
    row.map(|row| Note { line: row.line, finding })
}

pub(super) fn about_columns(
    Outline { rows, header, .. }: &Outline,
    separator: Separator,
    columns: Columns,
    reserved: &[usize],
) -> Option<Note> {
    let Columns::Pair { word, clue } = columns else { return at(rows.first(), Finding::EveryCell) };
    let is_extra = |(index, cell): (usize, &Cell)| {
        let is_used = index == word || Some(index) == clue || reserved.contains(&index);
        !is_used && cell.text.contains(char::is_alphabetic)
    };
    let with_extra = rows.iter().find(|row| row.cells.iter().enumerate().any(is_extra));
    let have_words = |count: usize| {
        let long = rows
            .iter()
            .filter(|row| markers::without_flag(row.cell(0)).split(' ').count() >= count);
        separator == Separator::Nothing && 2 * long.count() > rows.len()
    };
    let is_two_words =
        |row: &Row| row.cells.get(1).is_some_and(|it| it.is_loose && !it.text.contains(' '));
    let may_be_words =
        separator == Separator::COMMA && (rows.len() == 1 || rows.iter().all(is_two_words));
    let finding = match header {
        _ if with_extra.is_some() => return at(with_extra, Finding::ExtraCells(header.is_some())),
        _ if have_words(3) => Finding::Phrases,
        _ if have_words(2) && rows.len() > 2 => Finding::TwoWords,
        None if may_be_words && clue.is_some() => Finding::WordAndClue,
        _ => return None,
    };
    at(rows.first(), finding)
}

pub(super) fn about_rows(outline: &Outline, is_header_guessed: bool) -> impl Iterator<Item = Note> {
    let Outline { rows, header, sections, .. } = outline;
    let is_capitalised = |row: &Row| row.filled().all(|it| it.text.starts_with(char::is_uppercase));
    let stands_out = |first: &&Row| {
        first.cells.len() > 1
            && rows.len() > 2
            && is_capitalised(first)
            && !rows[1..].iter().any(is_capitalised)
    };
    let maybe_header =
        rows.first().filter(|_| is_header_guessed && header.is_none()).filter(stands_out);
    let is_left_open = |cell: &Cell| !cell.is_quoted && cell.text.rfind('"') == Some(0);
    let runs_on = rows.iter().find(|row| row.last_line > row.line);
    let names = || sections.iter().map(|(name, _)| name.clone()).collect();
    [
        at(maybe_header, Finding::MaybeHeader),
        at(rows.iter().find(|row| row.cells.iter().any(is_left_open)), Finding::UnclosedQuote),
        runs_on.map(|row| Note { line: row.line, finding: Finding::RunsOn(row.last_line) }),
        sections.first().map(|&(_, line)| Note { line, finding: Finding::Sections(names()) }),
    ]
    .into_iter()
    .flatten()
}
