//! The words that lists use of themselves, such as the names of columns.

use std::sync::LazyLock;

/// A role a line: its key, a colon, and its words in lower case.
const HEADINGS: &str = include_str!("../../../data/lists/headings.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It names a column of words.
    Word,
    Clue,
    Language,
    /// It names a column that is neither.
    Other,
    /// It is a label, such as a gender or a part of speech.
    Grammar,
    /// Before a number, it names a list: `Week 3`.
    Section,
}

const KEYS: [(&str, Role); 6] = [
    ("word", Role::Word),
    ("clue", Role::Clue),
    ("language", Role::Language),
    ("other", Role::Other),
    ("grammar", Role::Grammar),
    ("section", Role::Section),
];

static WORDS: LazyLock<Vec<(&str, Role)>> = LazyLock::new(|| {
    let of_line = |line: &'static str| {
        let (key, words) = line.split_once(':')?;
        let (_, role) = KEYS.into_iter().find(|(known, _)| *known == key)?;
        Some(words.split_whitespace().map(move |word| (word, role)))
    };
    HEADINGS.lines().filter_map(of_line).flatten().collect()
});

pub(super) fn has_role(text: &str, role: Role) -> bool {
    let text = text.trim_matches([' ', '.', ':', '*', '(', ')']);
    text.len() < 40 && {
        let small = text.to_lowercase();
        WORDS.iter().any(|&(word, own)| own == role && word == small)
    }
}

/// What a header's cell says of its column: `Word`, `Part of speech`, `english_meaning`.
pub(super) fn column_role(cell: &str) -> Option<Role> {
    let words = cell.split([' ', '_', '-', '/', '(', ')']).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.take(4));
    // `a word` and `to answer` are clues.
    let is_prose = |first: &str| ["a", "an", "the", "to"].contains(&first);
    let (first, last) =
        (*words.first().filter(|it| words.len() < 4 && !is_prose(it))?, *words.last()?);
    let roles = [Role::Clue, Role::Other, Role::Word, Role::Language];
    roles.into_iter().find(|&role| has_role(first, role) || has_role(last, role))
}

/// Whether a line is like `Week 3` or `Unit 2: Animals`.
pub(super) fn is_section_name(line: &str) -> bool {
    let Some((before, _)) = line.split_once(|it: char| it.is_ascii_digit()) else { return false };
    let mut words = before.trim_end_matches([' ', '#']).rsplit(' ');
    words.next().is_some_and(|last| has_role(last, Role::Section)) && words.count() < 3
}
