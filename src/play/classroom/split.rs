//! Cuts a list into parts whose links survive being sent.

use crate::rules::id::Id;
use crate::rules::list::List;
use crate::rules::moment::Moment;

/// Classroom and chat apps may cut a link with more characters than this.
pub const LONG_LINK: usize = 2000;

/// About as few even parts as will do. `name` is given the list's name, a part's number and how many
/// there are.
pub fn split(
    list: &List,
    (id, now): (Id, Moment),
    link: impl Fn(&List) -> String,
    name: impl Fn(&str, usize, usize) -> String,
) -> Vec<List> {
    let length = |list: &List| link(list).len();
    let (entries, mut wanted) = (list.entries(), length(list).div_ceil(LONG_LINK));
    loop {
        let size = entries.len().div_ceil(wanted);
        let part = |(chunk, number): (&[_], usize)| {
            let part = list.remade(list.title(), chunk.to_vec()).ok()?;
            renamed(&part, |title| name(title, number, entries.len().div_ceil(size)))
        };
        let parts = Vec::from_iter(entries.chunks(size).zip(1..).filter_map(part));
        let parts = List::all_made(parts, id, now);
        if size == 1 || parts.iter().all(|part| length(part) <= LONG_LINK) {
            return parts;
        }
        wanted += wanted.div_ceil(5);
    }
}

/// Under the name that `name` makes of its own, which is cut as far as that needs to fit.
pub(super) fn renamed(list: &List, name: impl Fn(&str) -> String) -> Option<List> {
    let room = List::MAX_TITLE.checked_sub(name("x").chars().count())?;
    let title = name(&String::from_iter(list.title().chars().take(room)));
    list.remade(&title, list.entries().to_vec()).ok()
}
