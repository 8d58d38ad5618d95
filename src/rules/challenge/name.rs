//! What a player is called in their links.

use crate::rules::list::plain_line;

/// One short line of plain text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The most characters that a name may have.
    pub const MAX_LENGTH: usize = 20;

    /// `None` if it is too long.
    pub fn new(typed: &str) -> Option<Self> {
        let name = plain_line(typed);
        (name.chars().count() <= Self::MAX_LENGTH).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
