//! Keeps a spreadsheet from running a cell such as `=1+1` or `-ing` as a formula.

const STARTS: [char; 4] = ['=', '+', '-', '@'];
/// Spreadsheets take what follows it as text.
const GUARD: char = '\'';

/// A cell that already looks guarded gets another guard, so that reading takes off only ours.
pub(super) fn guarded(cell: &str) -> String {
    if needs_guard(cell) { format!("{GUARD}{cell}") } else { cell.into() }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix(GUARD).filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

/// A line that is not in quotes, where any comma or semicolon starts a cell. A space guards those.
pub(super) fn guarded_line(line: &str) -> String {
    let mut pieces = line.split_inclusive([',', ';']);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |line, piece| {
        let is_risky = piece.starts_with(STARTS) || piece.starts_with('"');
        line + if is_risky { " " } else { "" } + piece
    })
}

fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches(GUARD).starts_with(STARTS)
}
