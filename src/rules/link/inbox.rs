//! Finds the hand-ins and the lists among any text, such as a mailbox.

use super::hand_in::{self, HandIn};
use super::{LinkError, Puzzle, fragment, plain_path};
use crate::rules::list::List;

/// The most lines that a mail program may have wrapped one link over.
const MOST_LINES: usize = 150;
/// What a mail program may put where it breaks a line.
const AT_A_BREAK: [char; 6] = ['=', '\r', '\n', '>', ' ', '\t'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inbox {
    pub hand_ins: Vec<HandIn>,
    /// How many more were copied from the address bar before the pupil gave a name.
    pub nameless: usize,
    /// Replies often quote the teacher's own link.
    pub lists: Vec<List>,
    /// Links to the results page that do not open.
    pub broken: Vec<LinkError>,
}

impl Inbox {
    pub const MAX_BYTES: usize = 2_000_000;

    /// `None` if the text is over [`Self::MAX_BYTES`].
    pub fn read(text: &str) -> Option<Self> {
        // A mail filter that wraps a link in one of its own escapes the `#`.
        let text = (text.len() <= Self::MAX_BYTES).then(|| text.replace("%23", "#"))?;
        let (mut inbox, pieces) = (Self::default(), Vec::from_iter(text.split('#')));
        for (before, after) in pieces.iter().zip(&pieces[1..]) {
            if let Err(error) = inbox.take(after.trim_start_matches(AT_A_BREAK))
                && leads_to_results(before)
            {
                inbox.broken.push(error);
            }
        }
        Some(inbox)
    }

    /// Takes the link at the start of `text`. Only its checksum says on which line it ends.
    fn take(&mut self, text: &str) -> Result<(), LinkError> {
        let mut link = String::new();
        for line in text.lines().take(if fragment::has_version(text) { MOST_LINES } else { 0 }) {
            let line = line.trim_matches(AT_A_BREAK);
            let is_digit = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
            let digits = line.split(|it| !is_digit(it)).next().unwrap_or_default();
            link += digits;
            match HandIn::all_in(&link) {
                Err(LinkError::Damaged) if digits == line => continue,
                Err(error) => return Err(error),
                Ok(found) if found.is_empty() => match Puzzle::from_link(&link)? {
                    Puzzle::List(list) if !self.lists.contains(&list) => self.lists.push(list),
                    _ => {}
                },
                Ok(found) => {
                    self.nameless += found.iter().filter(|it| !it.has_name()).count();
                    self.hand_ins.extend(found.into_iter().filter(HandIn::has_name));
                }
            }
            return Ok(());
        }
        Err(LinkError::Damaged)
    }
}

/// Whether a text ends in the address of a page that takes a hand-in, wherever that was wrapped.
fn leads_to_results(text: &str) -> bool {
    let page = text.replace(AT_A_BREAK, "");
    [hand_in::PATH, hand_in::FORM_PATH]
        .iter()
        .any(|path| plain_path(&page).strip_suffix(path).is_some_and(|site| site.ends_with('/')))
}
