//! Takes Markdown's and HTML's marks out of a list.

/// Tags that stand between words. Any other is simply dropped.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];
const ENTITIES: [(&str, char); 6] =
    [("nbsp", ' '), ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')];

/// A text with Markdown's layout taken out, line for line.
pub(super) struct Plain {
    pub text: String,
    /// The first and last line of each table. Its first is its header.
    pub tables: Vec<(usize, usize)>,
}

/// Blanks front matter, rules and fences, and takes the bars off the ends of a table's rows.
pub(super) fn without_layout(text: &str) -> Plain {
    let mut lines = Vec::from_iter(text.split('\n'));
    let front_matter = lines.iter().skip(1).take(20).position(|line| *line == "---");
    if let ("---", Some(end)) = (lines[0], front_matter)
        && lines[1..=end].iter().all(|line| line.contains(':'))
    {
        lines[..=end].fill("");
    }
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|it| "-|: ".contains(it));
    let (mut tables, mut at) = (Vec::new(), 1);
    while at < lines.len() {
        if is_rule(lines[at]) && lines[at].contains('|') && lines[at - 1].contains('|') {
            let end = at + lines[at..].iter().take_while(|line| line.contains('|')).count();
            for line in &mut lines[at - 1..end] {
                *line = line.trim().strip_prefix('|').unwrap_or(line);
            }
            tables.push((at, end));
            at = end;
        }
        at += 1;
    }
    for line in &mut lines {
        let is_underline = line.len() > 2 && line.trim_end().chars().all(|it| "=*_".contains(it));
        if is_rule(line) || is_underline || line.starts_with("'''") {
            *line = "";
        }
    }
    Plain { text: lines.join("\n"), tables }
}

/// Without `**bold**`, the address of a `[link](…)`, Anki's `[sound:…]`, or emphasis round it all.
pub(super) fn without_emphasis(cell: &str) -> String {
    if !cell.contains(['*', '_', '[']) {
        return cell.into();
    }
    let mut text = without_between(cell, "[sound:", "]");
    if text.contains("](") {
        text = without_between(&text, "](", ")").replace('[', "");
    }
    // `**owl:** a bird` leaves one of a pair in each cell; `h***` is no emphasis.
    if !text.contains("***") {
        text = text.replace("**", "");
    }
    let inside = |mark: char| {
        let inner = text.trim().strip_prefix(mark)?.strip_suffix(mark)?.trim_matches(mark);
        (!inner.is_empty() && !inner.contains(mark)).then_some(inner)
    };
    inside('*').or(inside('_')).unwrap_or(&text).trim().into()
}

fn without_between(text: &str, open: &str, close: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((_, after)) = after.split_once(close)
    {
        (kept, rest) = (kept + before, after);
    }
    kept + rest
}

/// Whether an export has HTML in it, without having said so.
pub(super) fn has_html(text: &str) -> bool {
    ["</b>", "</i>", "</div>", "</span>", "<br>", "<br/>", "&nbsp;"]
        .iter()
        .any(|it| text.contains(it))
}

pub(super) fn without_html(cell: &str) -> String {
    let mut pieces = cell.split('<');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let name = piece.trim_start_matches('/').split(|it: char| !it.is_ascii_alphabetic()).next();
        match (name.filter(|name| !name.is_empty()), piece.split_once('>')) {
            (Some(name), Some((_, after))) if BREAKS.contains(&name) => text.extend([" ", after]),
            (Some(_), Some((_, after))) => text += after,
            _ => text.extend(["<", piece]),
        }
    }
    let mut pieces = text.split('&');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, after)| Some((entity(name)?, after))) {
            Some((character, after)) => text.extend([character].into_iter().chain(after.chars())),
            None => text.extend(["&", piece]),
        }
    }
    text.trim().into()
}

/// The character that HTML writes as `&name;`.
fn entity(name: &str) -> Option<char> {
    match name.strip_prefix('#').map(|number| (number, number.strip_prefix(['x', 'X']))) {
        Some((_, Some(hex))) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
        Some((number, None)) => char::from_u32(number.parse().ok()?),
        None => ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, it)| *it),
    }
}
