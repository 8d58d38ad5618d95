//! Links, and how a pass through a list went.

use super::join::listing;
use super::{say, sentences};
use crate::play::links::ListRun;
use crate::rules::link::LinkError;
use crate::rules::list::List;

/// Why a link did not open.
pub fn link_error(error: LinkError) -> String {
    match error {
        LinkError::Damaged => say!(links.damaged),
        LinkError::Newer => say!(links.newer),
    }
}

/// How a complete pass through a list went.
pub fn run_summary(run: &ListRun, list: &List) -> String {
    let word =
        |&index: &u16| Some(list.entries().get(usize::from(index))?.secret().as_str().into());
    let missed: Vec<String> = run.missed().iter().filter_map(word).collect();
    let found = say!(links.found, found = run.total() - missed.len(), total = run.total());
    if missed.is_empty() {
        found
    } else {
        sentences(&[found, say!(links.missed, words = listing(&missed))])
    }
}
