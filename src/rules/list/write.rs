//! A list as text that reads back as the same entries.

use super::columns::Columns;
use super::formulas::{guarded, guarded_line};
use super::read::{Choices, read};
use super::rows::in_quotes;
use super::separator::Separator;
use super::{Entry, List};

/// The entries as a person would type them, or else quoted, with how to read that.
pub fn to_edit(list: &List) -> (String, Choices) {
    let typed = |entry: &Entry| match entry.clue() {
        "" => format!("{}\n", entry.secret().as_str()),
        clue => format!("{} - {clue}\n", entry.secret().as_str()),
    };
    let text: String = list.entries().iter().map(typed).collect();
    let columns = Some(Columns::Pair { word: 0, clue: Some(1) });
    let told = Choices { separator: Some(Separator::Dash), has_header: Some(false), columns };
    let reads_back = |choices: &Choices| {
        let written = |entry: &Entry| (entry.secret().as_str().to_owned(), entry.clue().to_owned());
        read(&text, *choices)
            .is_ok_and(|it| it.entries.iter().map(written).eq(list.entries().iter().map(written)))
    };
    match [Choices::default(), told].into_iter().find(reads_back) {
        Some(choices) => (text, choices),
        None => (quoted_rows(list, " - "), told),
    }
}

/// A CSV file that a spreadsheet opens, and that reads back with its name.
pub fn to_file(list: &List) -> String {
    let title = match list.title() {
        "" => String::new(),
        title => format!("# {}\n", guarded_line(title)),
    };
    format!("\u{feff}{title}word,clue\n{}", quoted_rows(list, ","))
}

fn quoted_rows(list: &List, between: &str) -> String {
    let row = |entry: &Entry| {
        let cells = [entry.secret().as_str(), entry.clue()].map(|cell| in_quotes(&guarded(cell)));
        cells.join(between) + "\n"
    };
    list.entries().iter().map(row).collect()
}
