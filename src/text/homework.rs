//! The teacher's results, on screen and as a file.

use super::{say, sentences, series, shelf};
use crate::play::classroom::{Column, Row, Table};
use crate::rules::link::{Inbox, LinkError};
use crate::rules::list::{self, Activity};

/// What came of reading an inbox, of whose hand-ins `added` were new.
pub fn receipt(inbox: &Inbox, added: usize) -> String {
    let broken = |kind| inbox.broken.iter().filter(|error| **error == kind).count();
    let if_any = |count: usize, said: fn(usize) -> String| {
        if count > 0 { said(count) } else { String::new() }
    };
    sentences(&[
        say!(homework.added, count = added),
        if_any(inbox.hand_ins.len() - added, |count| say!(homework.repeated, count)),
        if_any(inbox.nameless, |count| say!(homework.nameless, count)),
        if_any(broken(LinkError::Damaged), |count| say!(homework.damaged, count)),
        if_any(broken(LinkError::Newer), |count| say!(homework.newer, count)),
        if_any(inbox.lists.len(), |count| say!(homework.lists_found, count)),
    ])
}

pub fn name(title: &str, activity: Activity) -> String {
    say!(homework.name, list = shelf::name(title), activity = shelf::activity(activity))
}

pub fn word(column: &Column) -> String {
    column.word.clone().unwrap_or_else(|place| say!(homework.word_number, number = place + 1))
}

/// With which go it is, and a mark if it is outdated.
pub fn pupil_and_go(row: &Row) -> String {
    match row.go {
        1 => pupil(row),
        number => say!(homework.later_go, name = pupil(row), number),
    }
}

pub fn heading(row: &Row) -> String {
    let name = pupil_and_go(row);
    if row.is_outdated { say!(homework.outdated, name) } else { name }
}

pub fn cell(misses: Option<u8>) -> String {
    match misses {
        None => say!(homework.not_asked),
        Some(0) => say!(homework.right),
        Some(count) => say!(homework.misses, count),
    }
}

/// Whatever in the table needs explaining.
pub fn notes(table: &Table) -> Vec<String> {
    let names = |is_meant: fn(&Row) -> bool, name: fn(&Row) -> String| {
        let mut names = Vec::from_iter(table.rows.iter().filter(|row| is_meant(row)).map(name));
        names.dedup();
        Some(series(&names)).filter(|names| !names.is_empty())
    };
    let any = |is_meant: fn(&Row) -> bool| table.rows.iter().any(is_meant);
    let notes = [
        (!table.knows_words()).then(|| say!(homework.about_unknown)),
        (table.knows_words() && table.lists.is_empty()).then(|| say!(homework.about_deleted)),
        any(|row| row.is_outdated).then(|| say!(homework.about_outdated)),
        any(|row| row.go > 1).then(|| say!(homework.about_attempts)),
        names(|row| row.namesake == Some(1), given_name)
            .map(|names| say!(homework.about_namesakes, names)),
        names(|row| row.is_shared, pupil).map(|names| say!(homework.about_shared, names)),
    ];
    notes.into_iter().flatten().collect()
}

/// With the mark that tells a spreadsheet that it is UTF-8. A score is two columns, because a
/// spreadsheet would take `3/10` for a date.
pub fn csv(table: &Table) -> String {
    let words = table.columns.iter().map(|column| say!(homework.csv_misses, word = word(column)));
    let headings = [
        say!(homework.pupil),
        say!(homework.csv_attempt),
        say!(homework.right),
        say!(homework.csv_asked),
    ];
    let mut lines = vec![Vec::from_iter(headings.into_iter().chain(words).map(|it| as_text(&it)))];
    for row in &table.rows {
        let (right, asked) = row.result.score();
        let figures = [row.go, right, asked].map(|figure| figure.to_string());
        let misses =
            row.misses.iter().map(|it| it.map(|count| count.to_string()).unwrap_or_default());
        lines.push([as_text(&pupil(row))].into_iter().chain(figures).chain(misses).collect());
    }
    let line = |cells: &Vec<String>| cells.join(&say!(homework.csv_separator)) + "\r\n";
    String::from('\u{feff}') + &String::from_iter(lines.iter().map(line))
}

/// Only what starts with a letter is safe from being read as a formula or a number.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    list::in_quotes(&[guard, text].concat())
}

fn pupil(row: &Row) -> String {
    let name = given_name(row);
    row.namesake.map(|number| say!(homework.namesake, name, number)).unwrap_or(name)
}

fn given_name(row: &Row) -> String {
    if row.name.is_empty() { say!(homework.no_name) } else { row.name.clone() }
}
