//! Takes the numbers and bullets off a list's lines.

const BULLETS: [char; 13] =
    ['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '○', '–', '—', '\u{f0b7}'];

/// Every line without its marker.
pub(super) fn remove_all<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let counted = |line: &'a str| {
        let (number, rest) = line.trim_start().split_once(' ')?;
        Some((number.parse::<usize>().ok()?, rest.trim_start()))
    };
    let lines: Vec<&str> = lines.iter().map(|line| remove(line)).collect();
    // A bare number belongs to its entry, as in `101 dalmatians`, unless the lines count from 1.
    let numbers: Vec<usize> = lines.iter().filter_map(|line| Some(counted(line)?.0)).collect();
    if numbers.len() < 2 || !numbers.iter().copied().eq(1..=numbers.len()) {
        return lines;
    }
    lines.into_iter().map(|line| counted(line).map_or(line, |(_, rest)| rest)).collect()
}

/// The line without a leading `1.`, `(2)`, `3 -`, `a)` or bullet.
pub(super) fn remove(line: &str) -> &str {
    let start = line.trim_start();
    let label = start.strip_prefix('(').unwrap_or(start);
    let after_number = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < label.len() {
        let rest =
            [".)", ".", ")", ":", " - "].iter().find_map(|end| after_number.strip_prefix(end));
        // `3.14` and `5:30` are not numbering.
        rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    } else if let Some(rest) = start.strip_prefix(BULLETS) {
        Some(rest)
            .filter(|rest| rest.starts_with(char::is_whitespace) || !start.starts_with(['-', '+']))
    } else {
        label
            .strip_prefix(|c: char| c.is_ascii_alphabetic())
            .and_then(|rest| rest.strip_prefix(") "))
    };
    rest.map_or(line.trim_start_matches(' '), str::trim_start)
}
