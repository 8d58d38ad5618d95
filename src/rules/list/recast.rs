//! Lists that are laid out as something other than lines, recast as lines.

use super::markup::without_html;
use super::rows::tab_line;
use super::{Entry, json};

/// A line of a glossary this long is a definition, and no entry of a list.
const DEFINITION: usize = 60;

/// The text with tabs between its cells, if it is JSON, a table in HTML, or a glossary.
pub(super) fn with_tabs(text: &str) -> Option<String> {
    json::as_text(text).or_else(|| html_table(text)).or_else(|| glossary(text))
}

fn html_table(text: &str) -> Option<String> {
    let row = |html: &str| {
        let cells = html.split("</tr").next()?.split("<t").filter(|it| it.starts_with(['d', 'h']));
        let cells =
            Vec::from_iter(cells.filter_map(|cell| Some(without_html(cell.split_once('>')?.1))));
        Some(tab_line(&cells))
    };
    let rows =
        Some(text).filter(|text| text.contains("</td>") && text.contains("<table"))?.split("<tr");
    Some(Vec::from_iter(rows.skip(1).filter_map(row)).join("\n"))
}

/// In Markdown, each word may be a heading with its definition below.
fn glossary(text: &str) -> Option<String> {
    let text = ["\n", text].concat();
    let mut defined = 0;
    let entry = |section: &str| {
        let (word, below) = section.split_once('\n')?;
        let definition = below.lines().find(|line| line.len() >= DEFINITION).unwrap_or_default();
        let is_first =
            below.trim_start().starts_with(definition.trim_start()) || below.contains("\n### ");
        defined +=
            usize::from(word.starts_with(char::is_lowercase) && !definition.is_empty() && is_first);
        let clue = without_html(definition.trim_start_matches([' ', '-', '>']));
        Some(tab_line(&[word.into(), clue.chars().take(Entry::MAX_CLUE).collect()]))
    };
    let lines = Vec::from_iter(text.split("\n## ").skip(1).filter_map(entry));
    (defined > 1 && 2 * defined > lines.len()).then(|| lines.join("\n"))
}
