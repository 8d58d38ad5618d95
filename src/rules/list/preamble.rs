//! What Excel and Anki say of a file in its first lines.

use super::separator::Separator;

#[derive(Default)]
pub(super) struct Preamble {
    /// How many lines it takes.
    pub lines: usize,
    pub separator: Option<Separator>,
    pub is_html: Option<bool>,
    pub title: String,
    /// The columns that are Anki's own, from 0.
    pub reserved: Vec<usize>,
}

pub(super) fn read(text: &str) -> Preamble {
    let mut preamble = Preamble::default();
    for line in text.lines() {
        let excel = line.strip_prefix("sep=").filter(|mark| mark.len() == 1);
        let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
        match excel.map(|mark| ("separator", mark)).or(anki) {
            Some(("separator", name)) => preamble.separator = Separator::named(name),
            Some(("html", value)) => preamble.is_html = Some(value == "true"),
            Some(("deck", name)) => preamble.title = name.into(),
            Some(("tags" | "notetype" | "columns" | "if matches", _)) => {}
            Some(("tags column" | "deck column" | "guid column" | "notetype column", number)) => {
                preamble
                    .reserved
                    .extend(number.trim().parse().ok().and_then(|it: usize| it.checked_sub(1)));
            }
            _ => break,
        }
        preamble.lines += 1;
    }
    preamble
}
