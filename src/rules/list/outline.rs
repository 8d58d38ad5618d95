//! Tells a list's entries from what stands around them: a title, remarks, a header, sections.

use super::rows::{MOST_COLUMNS, Row};
use super::separator::Separator;
use super::vocabulary::{Role, column_role, has_role, is_section_name};
use super::{Finding, Note, plain_line};

/// How far down a header is looked for.
const HEADER_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Outline {
    pub title: String,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// Each section's name and the line that it starts at, if there are two or more.
    pub sections: Vec<(String, usize)>,
}

pub(super) struct Hints<'a> {
    pub separator: Separator,
    /// Whether the first row is a header, if that is known.
    pub has_header: Option<bool>,
    /// The lines of Markdown's tables.
    pub tables: &'a [(usize, usize)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Entry,
    Heading,
    Remark,
    Header,
}

pub(super) fn of(rows: Vec<Row>, hints: &Hints, notes: &mut Vec<Note>) -> Outline {
    let mut kinds = kinds(&rows, hints);
    let header = find_header(&rows, &kinds, hints);
    let is_title_a_guess = header.is_none()
        && kinds.iter().filter(|kind| **kind == Kind::Heading).count() == 1
        && kinds[0] == Kind::Heading
        && !rows[0].text.starts_with('#');
    match (header, hints.has_header) {
        // With no header to take back, saying that there is none takes back the title.
        (_, Some(false)) if is_title_a_guess => kinds[0] = Kind::Entry,
        (_, Some(false)) | (None, _) => {}
        (Some(at), _) => mark_header(&rows, at, &mut kinds),
    }

    let (mut outline, mut heading) = (Outline::default(), None);
    for (index, (row, kind)) in rows.into_iter().zip(kinds).enumerate() {
        let line = row.line;
        let mut note = |line, finding| notes.push(Note { line, finding });
        match kind {
            Kind::Heading if index == 0 => {
                (outline.title, heading) = (name(&row), Some((name(&row), line)));
                note(line, Finding::Title(name(&row), is_title_a_guess));
            }
            Kind::Heading => {
                let passed =
                    heading.replace((name(&row), line)).filter(|(it, _)| *it != outline.title);
                passed.into_iter().for_each(|(text, line)| note(line, Finding::Remark(text)));
            }
            Kind::Remark => note(line, Finding::Remark(name(&row))),
            Kind::Header if outline.header.is_some() => {}
            Kind::Header => {
                note(line, Finding::Header);
                outline.header = Some(row);
            }
            Kind::Entry => {
                let is_first = outline.rows.is_empty();
                outline.sections.extend(heading.take().or(is_first.then(|| (String::new(), line))));
                outline.rows.push(row);
            }
        }
    }
    let lone = if outline.sections.len() == 1 { outline.sections.pop() } else { None };
    for (text, line) in heading.into_iter().chain(lone) {
        if outline.title.is_empty() && !text.is_empty() {
            outline.title = text.clone();
            notes.push(Note { line, finding: Finding::Title(text, false) });
        } else if !text.is_empty() && text != outline.title {
            notes.push(Note { line, finding: Finding::Remark(text) });
        }
    }
    outline
}

fn name(row: &Row) -> String {
    let text =
        if row.filled().count() == 1 { row.filled().next().map(|it| &it.text) } else { None };
    plain_line(
        text.unwrap_or(&row.text).trim_matches(['#', '*', '>', '[', ']', ':', ',', ';', ' ', '\t']),
    )
}

fn kinds(rows: &[Row], hints: &Hints) -> Vec<Kind> {
    let body = || rows.iter().filter(|row| !row.text.starts_with('#'));
    let most =
        |test: fn(&Row) -> bool| 3 * body().filter(|row| test(row)).count() >= 2 * body().count();
    let (are_marked, have_clues) =
        (most(|row| row.is_marked), most(|row| row.filled().count() > 1));
    // A worksheet has lines such as `Name: ____` above its numbered words.
    let first_marked = rows.iter().position(|row| row.is_marked).unwrap_or(0);
    let is_worksheet =
        rows.len() > 2 * first_marked && rows[first_marked..].iter().all(|row| row.is_marked);
    let kind = |(index, row): (usize, &Row)| {
        let (first, next) = (&row.cells[0], rows.get(index + 1));
        let is_alone = row.filled().count() == 1;
        let is_table = hints.tables.iter().any(|&(top, end)| (top..=end).contains(&row.line));
        let is_set_apart = (row.after_blank || index == 0)
            && (are_marked && next.is_some_and(|it| it.is_marked)
                || have_clues
                    && is_alone
                    && index > 0
                    && first.text.starts_with(char::is_uppercase)
                    && next.is_some_and(|it| !it.after_blank));
        let is_named = is_section_name(&row.text)
            && match hints.separator {
                Separator::SPACE => row.cells.len() <= 3,
                separator => is_alone || separator.splits_once() && index == 0,
            };
        match &row.text {
            _ if hints.tables.iter().skip(1).any(|&(top, _)| top == row.line) => Kind::Header,
            _ if is_table || row.is_marked && hints.tables.is_empty() => Kind::Entry,
            text if text.starts_with('#') && (is_alone || first.text != "#") => Kind::Heading,
            text if text.starts_with('[')
                && text.ends_with(']')
                && next.is_some()
                && text.rfind('[') == Some(0) =>
            {
                Kind::Heading
            }
            _ if !hints.tables.is_empty() => Kind::Remark,
            text if text.starts_with("//") || text.starts_with("> ") => Kind::Remark,
            _ if next.is_none() || first.is_quoted && (index > 0 || !have_clues) => Kind::Entry,
            _ if is_set_apart && index > 0 && rows[index - 1].text.starts_with('#') => Kind::Remark,
            text if is_named || is_alone && text.ends_with(':') || is_set_apart => Kind::Heading,
            _ if index == 0 && has_title(rows) => Kind::Heading,
            _ if is_worksheet && index < first_marked && !is_header(row, &[], hints.separator) => {
                Kind::Remark
            }
            _ => Kind::Entry,
        }
    };
    rows.iter().enumerate().map(kind).collect()
}

/// Whether the first row is set apart from the words below it.
fn has_title(rows: &[Row]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    let below = || [second].into_iter().chain(rest);
    let like_a_name = first.text.starts_with(char::is_uppercase)
        || first.text.contains(|c: char| c.is_ascii_digit());
    let lone_gap = second.after_blank && rest.iter().all(|row| !row.after_blank);
    let other_shape = below().all(|row| row.cells.len() != first.cells.len());
    let is_alone = first.cells.len() == 1;
    below().all(|row| row.is_marked)
        || like_a_name && lone_gap && (other_shape || is_alone && !rest.is_empty())
        || like_a_name && is_alone && other_shape && first.text.contains(' ')
}

fn find_header(rows: &[Row], kinds: &[Kind], hints: &Hints) -> Option<usize> {
    let entries = || (0..rows.len()).filter(|&at| kinds[at] == Kind::Entry);
    if let Some((top, _)) = hints.tables.first() {
        return rows.iter().position(|row| row.line == *top);
    }
    // Whatever is above a header has fewer cells, or a gap below it.
    let may_be_header = |&at: &usize| {
        let is_narrower = |above: usize| rows[above].filled().count() < rows[at].filled().count();
        let is_below_gap =
            rows[at].after_blank && rows.get(at + 1).is_some_and(|it| !it.after_blank);
        is_below_gap || entries().take_while(|&above| above < at).all(is_narrower)
    };
    let found = entries().take(HEADER_DEPTH).filter(may_be_header);
    let mut found = found.filter(|&at| is_header(&rows[at], &rows[at + 1..], hints.separator));
    // A title is often just a header that stands apart.
    let lone_first = (kinds.first() == Some(&Kind::Heading)
        && rows[0].filled().count() > 1
        && !rows[0].text.starts_with('#'))
    .then_some(0)
    .filter(|_| is_header(&rows[0], &rows[1..], hints.separator));
    lone_first.or(found.next()).or(entries().next().filter(|_| hints.has_header == Some(true)))
}

fn is_header(row: &Row, below: &[Row], separator: Separator) -> bool {
    let known = |row: &Row| Vec::from_iter(row.filled().filter_map(|cell| column_role(&cell.text)));
    let (roles, cells) = (known(row), row.filled().count());
    let is_small = !row.text.contains(char::is_uppercase);
    match &roles[..] {
        _ if row.is_marked => false,
        _ if counts_below(row, below) => true,
        // `word` can be a word, as it is in a list that runs from it in order.
        [Role::Word] if cells == 1 => below.first().is_some_and(|next| {
            let name = row.filled().next().map_or("", |cell| &cell.text);
            let is_entry = ["answer", "front", "source", "entry", "phrase"].contains(&name)
                || is_small && next.text.get(..2) == row.text.get(..2);
            !is_entry && (!name.contains(' ') || !is_small)
        }),
        _ if cells == 1 || roles.len() < 2 || 3 * roles.len() < cells => false,
        _ if below.first().is_some_and(|next| known(next).len() >= cells) => false,
        // `mot, word` and `question - answer` are entries.
        [Role::Word, Role::Word] if is_small && cells == 2 => row.cell(0) == "front",
        [Role::Clue, Role::Word] if is_small && separator.splits_once() => false,
        _ => {
            roles.iter().any(|role| *role != Role::Other)
                && (cells > 2
                    || row
                        .filled()
                        .all(|it| is_one_name(&it.text) || !is_small || row.text.contains('_')))
        }
    }
}

fn is_one_name(cell: &str) -> bool {
    !cell.contains(' ') || has_role(cell.rsplit(' ').next().unwrap_or_default(), Role::Word)
}

/// Whether it has a name above a column of numbers.
fn counts_below(row: &Row, below: &[Row]) -> bool {
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let is_named = |column: usize| row.cell(column).contains(char::is_alphabetic);
    let is_counted = |column| below.iter().take(20).all(|row| is_number(row.cell(column)));
    below.len() > 1
        && row.cells.len() > 2
        && (0..row.cells.len().min(MOST_COLUMNS)).any(|it| is_named(it) && is_counted(it))
}

/// What is above a header is its title and remarks. It may come again above each section.
fn mark_header(rows: &[Row], at: usize, kinds: &mut [Kind]) {
    for (index, kind) in kinds.iter_mut().enumerate() {
        match *kind {
            _ if rows[index].cells == rows[at].cells => *kind = Kind::Header,
            Kind::Entry if index == 0 => *kind = Kind::Heading,
            Kind::Entry if index < at => *kind = Kind::Remark,
            _ => {}
        }
    }
}
