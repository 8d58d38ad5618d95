//! Finds the hand-ins and the lists among any text, such as a mailbox.

use super::hand_in::{self, HandIn};
use super::{LinkError, Puzzle, fragment, plain_path};
use crate::rules::list::List;

/// The most lines that a mail program may have wrapped one link over.
const MOST_LINES: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inbox {
    pub hand_ins: Vec<HandIn>,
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
            if fragment::has_version(after)
                && let Err(error) = inbox.take(after)
                && plain_path(before).ends_with(hand_in::PATH)
            {
                inbox.broken.push(error);
            }
        }
        Some(inbox)
    }

    /// Takes the link at the start of `text`. Only its checksum says on which line it ends.
    fn take(&mut self, text: &str) -> Result<(), LinkError> {
        let mut link = String::new();
        for line in text.lines().take(MOST_LINES) {
            let line = line.trim_start_matches(['>', ' ', '\t']).trim_end_matches(['=', ' ', '\r']);
            let is_digit = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
            let digits = line.split(|it| !is_digit(it)).next().unwrap_or_default();
            link += digits;
            match HandIn::from_link(&link) {
                Err(LinkError::Damaged) if digits == line => continue,
                Err(error) => return Err(error),
                Ok(Some(hand_in)) => self.hand_ins.push(hand_in),
                Ok(None) => match Puzzle::from_link(&link)? {
                    Puzzle::List(list) if !self.lists.contains(&list) => self.lists.push(list),
                    _ => {}
                },
            }
            return Ok(());
        }
        Err(LinkError::Damaged)
    }
}
