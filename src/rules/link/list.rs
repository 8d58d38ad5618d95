//! A list as the lines of its link.

use super::{Rest, allowance_and_subject, with_details};
use crate::rules::list::{Entry, List, Setup};

/// It names its edition on its second line. Its setup follows the kind, on the first.
pub(super) const WITH_EDITION: &str = "e";
// A list with no id of its own is one of these three.
pub(super) const PLAIN: &str = "l";
pub(super) const WITH_ASIDES: &str = "k";
pub(super) const WITH_SETUP: &str = "m";

pub(super) fn describe(list: &List) -> String {
    let edition = list.edition();
    if !edition.at.is_known() && edition.former.is_empty() {
        return describe_content(list);
    }
    let kind = with_details(WITH_EDITION, &list.setup().describe());
    format!("{kind}\n{edition}\n{}\n{}\n{}", list.lives(), list.title(), list.entry_lines())
}

/// Without any id.
pub(super) fn describe_content(list: &List) -> String {
    let has_asides = list.entries().iter().any(|entry| entry.secret().has_asides());
    let setup = list.setup().describe();
    let kind = match (setup.is_empty(), has_asides) {
        (false, _) => WITH_SETUP,
        (true, true) => WITH_ASIDES,
        (true, false) => PLAIN,
    };
    let lines = Vec::from_iter(list.entries().iter().map(Entry::line_without_id)).join("\n");
    format!("{}\n{}\n{}\n{lines}", with_details(kind, &setup), list.lives(), list.title())
}

pub(super) fn read(setup: Setup, lines: &mut Rest) -> Option<List> {
    read_content(setup, lines, Entry::of_line_without_id)
}

pub(super) fn read_with_edition(setup: Setup, lines: &mut Rest) -> Option<List> {
    let edition = lines.next()?.parse().ok()?;
    Some(read_content(setup, lines, Entry::of_line)?.with_edition(edition))
}

fn read_content(setup: Setup, lines: &mut Rest, entry: fn(&str) -> Option<Entry>) -> Option<List> {
    let (lives, title) = allowance_and_subject(lines)?;
    let entries = lines.map(entry).collect::<Option<_>>()?;
    Some(List::new(title, lives, entries).ok()?.with_setup(setup))
}
