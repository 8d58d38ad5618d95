//! The numbers and bullets in front of a list's lines.

const BULLETS: [char; 14] =
    ['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '○', '–', '—', '☐', '\u{f0b7}'];

/// Whether lines start with bare numbers that count from 1. Otherwise such a number belongs to its
/// entry, as in `101 dalmatians`.
pub(super) fn counts_from_one(text: &str) -> bool {
    let numbers =
        Vec::from_iter(text.lines().filter_map(|line| Some(bare_number(line)?.0)).take(20));
    numbers.len() > 1 && numbers.iter().copied().eq(1..=numbers.len())
}

pub(super) fn bare_number(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.trim_start().split_once(' ')?;
    Some((number.parse().ok()?, rest.trim_start()))
}

/// The line without a leading `1.`, `(2)`, `3 -`, `a)`, bullet or tick box.
pub(super) fn remove(line: &str) -> Option<&str> {
    let start = line.trim_start();
    let label = start.strip_prefix('(').unwrap_or(start);
    let after_number = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < label.len() {
        let ends = [".)", ".", ")", ":", " - "];
        let rest = ends.iter().find_map(|end| after_number.strip_prefix(end));
        // `3.14` and `5:30` are not numbering.
        rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))?
    } else if let Some(rest) = start.strip_prefix(BULLETS) {
        // `-ing` is an ending, and `*owl*` is emphasis.
        let is_attached =
            start.starts_with(['-', '+']) || start.starts_with('*') && rest.contains('*');
        Some(rest).filter(|rest| rest.starts_with(char::is_whitespace) || !is_attached)?
    } else {
        label
            .strip_prefix(|c: char| c.is_ascii_alphabetic())?
            .strip_prefix([')'])?
            .strip_prefix([' ', '\t'])?
    };
    let rest = rest.trim_start();
    Some(["[ ] ", "[x] "].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest))
}

/// The number in front of a line or a cell.
pub(super) fn number(line: &str) -> Option<usize> {
    remove(line)?;
    line.trim_start_matches([' ', '(']).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// A word without the star or bullet that marks it out.
pub(super) fn without_flag(word: &str) -> &str {
    word.trim_end_matches(['*', '•', '†', '★', '✓', ' '])
}
