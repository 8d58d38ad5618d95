//! The keys for spelling a list.

use std::collections::BTreeSet;

use super::spelling_of;
use crate::rules::language::Layout;
use crate::rules::list::List;

/// How many further keys fit in a row on a small phone.
const ROW: usize = 11;

/// The language's letters, and below them its accents with whatever else any of the words has. They
/// are the same for every word, so they say nothing of one. The space bar is not among them.
pub fn key_rows(list: &List, layout: Layout) -> Vec<Vec<char>> {
    let language = list.language();
    let words: String = list.entries().iter().map(spelling_of).collect();
    let wanted = language.accents().chars().chain(words.chars().map(|it| language.small(it)));
    let in_small = |row: &str| Vec::from_iter(row.chars().map(|key| language.small(key)));
    let mut rows = Vec::from_iter(layout.rows(language).split(' ').map(in_small));
    let own = rows.concat();
    let further = BTreeSet::from_iter(wanted.filter(|it| *it != ' ' && !own.contains(it)));
    let further = Vec::from_iter(further);
    let even = further.len().div_ceil(further.len().div_ceil(ROW).max(1)).max(1);
    rows.extend(further.chunks(even).map(<[char]>::to_vec));
    rows
}
