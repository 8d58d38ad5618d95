//! One word of a list.

use super::plain_line;
use crate::rules::id::Id;
use crate::rules::word::{Secret, SecretError};

/// Comes before a word that has asides, in its line.
const ASIDES: &str = "*";

/// A word or phrase, with a clue that may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub(super) secret: Secret,
    pub(super) clue: String,
    pub(super) id: Id,
}

/// Why a word and clue cannot be an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EntryError {
    /// The word cannot be played.
    Word(SecretError),
    /// The clue is over [`Entry::MAX_CLUE`].
    ClueTooLong,
}

impl Entry {
    /// The most characters that a clue may have.
    pub const MAX_CLUE: usize = 300;

    /// Checks the word, and makes the clue one line of plain text.
    pub fn new(word: &str, clue: &str) -> Result<Self, EntryError> {
        Self::of(Secret::new(word), clue)
    }

    /// The same, but what the word has in brackets is shown and not guessed.
    pub(crate) fn with_asides(word: &str, clue: &str) -> Result<Self, EntryError> {
        Self::of(Secret::with_asides(word), clue)
    }

    fn of(secret: Result<Secret, SecretError>, clue: &str) -> Result<Self, EntryError> {
        let (secret, clue) = (secret.map_err(EntryError::Word)?, plain_line(clue));
        if clue.chars().count() > Self::MAX_CLUE {
            return Err(EntryError::ClueTooLong);
        }
        Ok(Self { id: Self::first_id(secret.as_str()), secret, clue })
    }

    /// The word.
    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    /// Its clue.
    pub fn clue(&self) -> &str {
        &self.clue
    }

    /// What its marks are kept under, however its spelling is corrected.
    pub(crate) fn id(&self) -> Id {
        self.id
    }

    /// A word's id comes from its first spelling, so a link need give only a corrected word's.
    pub(crate) fn first_id(word: &str) -> Id {
        Id::of(0, word)
    }

    /// The word, its clue and its id, with tabs between, as far as they are needed.
    pub(crate) fn line(&self) -> String {
        let id = (self.id != Self::first_id(self.secret.as_str())).then(|| self.id.to_string());
        let line = self.line_without_id();
        match id {
            Some(id) if self.clue.is_empty() => format!("{line}\t\t{id}"),
            Some(id) => format!("{line}\t{id}"),
            None => line,
        }
    }

    pub(crate) fn line_without_id(&self) -> String {
        let mark = if self.secret.has_asides() { ASIDES } else { "" };
        let tab = if self.clue.is_empty() { "" } else { "\t" };
        [mark, self.secret.as_str(), tab, &self.clue].concat()
    }

    pub(crate) fn of_line(line: &str) -> Option<Self> {
        match line.rsplit_once('\t').filter(|(start, _)| start.contains('\t')) {
            Some((start, id)) => {
                Some(Self { id: id.parse().ok()?, ..Self::of_line_without_id(start)? })
            }
            None => Self::of_line_without_id(line),
        }
    }

    pub(crate) fn of_line_without_id(line: &str) -> Option<Self> {
        let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
        let marked = word.strip_prefix(ASIDES).map(|word| Self::with_asides(word, clue));
        marked.unwrap_or_else(|| Self::new(word, clue)).ok()
    }
}
