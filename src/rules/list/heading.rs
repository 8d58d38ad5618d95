//! Finds what stands above the words: a title, remarks, a header.

use super::cells::SplitLine;
use super::{Finding, Note, plain_line};

/// How far down a header is looked for.
const HEADER_DEPTH: usize = 8;
const WORD_HEADINGS: [&str; 16] = [
    "word",
    "words",
    "term",
    "terms",
    "answer",
    "answers",
    "phrase",
    "entry",
    "vocabulary",
    "vocab",
    "spelling",
    "spellings",
    "mot",
    "mots",
    "wort",
    "palabra",
];
const CLUE_HEADINGS: [&str; 15] = [
    "clue",
    "clues",
    "hint",
    "hints",
    "definition",
    "definitions",
    "meaning",
    "meanings",
    "description",
    "translation",
    "question",
    "indice",
    "définition",
    "hinweis",
    "pista",
];

/// Which cells hold what, when a header says so.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
    pub(super) count: usize,
}

#[derive(Default)]
pub(super) struct Heading {
    pub(super) title: String,
    pub(super) columns: Option<Columns>,
}

/// Takes the heading off `rows`, with a note for each row taken.
pub(super) fn take(rows: &mut Vec<SplitLine>, notes: &mut Vec<Note>) -> Heading {
    let header = (0..rows.len().min(HEADER_DEPTH)).find_map(|at| Some((at, header_at(rows, at)?)));
    let above = header.map_or_else(|| usize::from(has_title(rows)), |(at, _)| at);
    let mut heading = Heading { columns: header.map(|(_, columns)| columns), ..Heading::default() };
    let mut index = 0;
    rows.retain(|row| {
        let text = || {
            let text = if row.cells.len() == 1 { &row.cells[0] } else { &row.text };
            plain_line(text.trim_matches(['#', ':', ',', ';', ' ', '\t']))
        };
        let finding = match index {
            0 if above > 0 => {
                heading.title = text();
                Some(Finding::Title(text()))
            }
            _ if index == above && header.is_some() => Some(Finding::Header),
            _ if index < above || is_remark(row) => Some(Finding::Remark(text())),
            _ => None,
        };
        index += 1;
        finding.map(|finding| notes.push(Note { line: row.line, finding })).is_none()
    });
    heading
}

fn is_remark(row: &SplitLine) -> bool {
    row.text.starts_with('#')
}

fn header_at(rows: &[SplitLine], at: usize) -> Option<Columns> {
    let (row, below) = (&rows[at], rows.get(at + 1));
    let column = |names: &[&str]| {
        let name = |cell: &String| cell.to_lowercase().trim_end_matches([':', '*']).to_owned();
        row.cells.iter().position(|cell| names.contains(&&*name(cell)))
    };
    let (word, clue) = (column(&WORD_HEADINGS)?, column(&CLUE_HEADINGS));
    // "word" can be a word. Without a clue column beside it, only its place marks a header.
    let at_top = below.is_some_and(|below| {
        at == 0 || at == 1 && has_title(rows) || row.after_blank && !below.after_blank
    });
    let short =
        row.cells.iter().all(|cell| cell.split(' ').count() <= 2 && !cell.starts_with("a "));
    if clue.is_none() && (row.numbered || !at_top || !short) {
        return None;
    }
    let beside = (word + 1 < row.cells.len()).then_some(word + 1);
    Some(Columns { word, clue: clue.or(beside), count: row.cells.len() })
}

/// Whether the first row is set apart from the words below it.
fn has_title(rows: &[SplitLine]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    let below = || [second].into_iter().chain(rest);
    let like_a_name = first.text.starts_with(char::is_uppercase)
        || first.text.contains(|c: char| c.is_ascii_digit());
    let lone_gap = second.after_blank && rest.iter().all(|row| !row.after_blank);
    let other_shape = below().all(|row| row.cells.len() != first.cells.len());
    let only_one_without_clue = first.cells.len() == 1 && other_shape;
    is_remark(first)
        || first.text.trim_end().ends_with(':')
        || !first.numbered && below().all(|row| row.numbered)
        || like_a_name && lone_gap && (other_shape || first.cells.len() == 1 && !rest.is_empty())
        || like_a_name && only_one_without_clue && first.text.contains(' ')
}
