//! What may stand between a line's cells.

use super::vocabulary::{Role, has_role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A character that ends every cell, as in an exported file.
    Mark(char),
    /// Two spaces or more.
    Gap,
    // These are typed between a word and its clue, and so split a line once.
    Dash,
    Colon,
    Equals,
    Slash,
    /// The clue is in brackets at the end.
    Brackets,
    /// Each line is one cell.
    Nothing,
}

/// Where a separator is in a line.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub start: usize,
    pub end: usize,
    /// Whether it is written in a way that a word would hardly hold.
    pub is_plain: bool,
}

impl Separator {
    pub const TAB: Self = Self::Mark('\t');
    pub const COMMA: Self = Self::Mark(',');
    pub const SEMICOLON: Self = Self::Mark(';');
    pub const BAR: Self = Self::Mark('|');
    pub const SPACE: Self = Self::Mark(' ');
    /// Those that people type between a word and its clue.
    pub(super) const TYPED: [Self; 4] = [Self::TAB, Self::Dash, Self::Colon, Self::Equals];
    /// Those that are on offer, with what a draft or the command line calls each.
    pub const NAMED: [(&str, Self); 12] = [
        ("tab", Self::TAB),
        ("semicolon", Self::SEMICOLON),
        ("comma", Self::COMMA),
        ("bar", Self::BAR),
        ("dash", Self::Dash),
        ("colon", Self::Colon),
        ("equals", Self::Equals),
        ("slash", Self::Slash),
        ("brackets", Self::Brackets),
        ("gap", Self::Gap),
        ("space", Self::SPACE),
        ("none", Self::Nothing),
    ];

    /// By its name, or as it is written.
    pub fn named(typed: &str) -> Option<Self> {
        let by_name = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        match typed {
            "\\t" => Some(Self::TAB),
            " - " => Some(Self::Dash),
            " / " | "///" => Some(Self::Slash),
            _ if typed.eq_ignore_ascii_case("pipe") => Some(Self::BAR),
            _ => by_name.map(|(_, it)| *it).or_else(|| {
                typed.parse().ok().filter(|mark| !matches!(mark, '\n' | '\r' | '"')).map(Self::Mark)
            }),
        }
    }

    /// Its name, or else its character.
    pub fn key(self) -> String {
        match (Self::NAMED.iter().find(|(_, it)| *it == self), self) {
            (Some((name, _)), _) => (*name).into(),
            (None, Self::Mark(mark)) => mark.into(),
            (None, _) => String::new(),
        }
    }

    pub(super) fn splits_once(self) -> bool {
        !matches!(self, Self::Mark(_) | Self::Gap)
    }

    /// Its first place in a line: where it is plainly written, if anywhere.
    pub(super) fn find(self, line: &str) -> Option<Place> {
        let (plain, doubtful): (&[&str], &[&str]) = match self {
            Self::Mark(mark) => {
                let start = line.find(mark)?;
                return Some(Place { start, end: start + mark.len_utf8(), is_plain: true });
            }
            Self::Brackets => return closing_remark(line),
            Self::Gap => (&["  "], &[]),
            Self::Dash => (&[" - ", " – ", "—", " -- ", " -> ", "→"], &["- ", " -", "–"]),
            Self::Colon => (&[": ", "::"], &[":"]),
            Self::Equals => (&["="], &[]),
            Self::Slash => (&["///"], &[" / ", "//"]),
            Self::Nothing => (&[], &[]),
        };
        let first = |marks: &[&str], is_plain| {
            let place = |mark: &&str| Some((line.find(mark)?, mark.len()));
            let (start, length) = marks.iter().filter_map(place).min_by_key(|(start, _)| *start)?;
            // A run of the mark's last character is all one, as in `=====`; and so is `=>`.
            let last = line[..start + length].chars().next_back()?;
            let rest = line[start + length..].trim_start_matches(last);
            let rest = rest.strip_prefix('>').filter(|_| last == '=').unwrap_or(rest);
            Some(Place { start, end: line.len() - rest.len(), is_plain })
        };
        first(plain, true).or_else(|| first(doubtful, false))
    }
}

/// The first typed separator that is plainly one, with text on both sides. People change theirs from
/// line to line.
pub(super) fn any_typed(text: &str) -> Option<(&str, &str)> {
    let places =
        Separator::TYPED.into_iter().filter_map(|kind| kind.find(text)).filter(|it| it.is_plain);
    let Place { start, end, .. } = places.min_by_key(|place| place.start)?;
    Some((text[..start].trim(), text[end..].trim()))
        .filter(|(word, clue)| !word.is_empty() && !clue.is_empty())
}

/// Brackets that end the line, unless they hold a label such as `(m)`.
fn closing_remark(line: &str) -> Option<Place> {
    let (word, remark) = line.trim_end().strip_suffix(')')?.rsplit_once(" (")?;
    let is_label = remark.chars().count() < 3 || has_role(remark, Role::Grammar);
    let place = Place { start: word.len(), end: word.len() + 2, is_plain: false };
    (!word.is_empty() && !is_label && !remark.contains(['(', ')'])).then_some(place)
}
