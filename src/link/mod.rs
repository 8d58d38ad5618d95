//! Puzzles as links. The format is in `docs/formats.md`.
//!
//! A link describes its puzzle, never a seed or a place in a list, so it outlives the lists.

mod fragment;
mod symbols;

use crate::list::{Entry, List};
use crate::mastermind::{Code, Rows};
use crate::route::Route;
use crate::word::{Keyboard, Letter, Level, Secret};

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// One round of Decrypt, on a word of five letters from a to z.
    Word(Secret, Level),
    /// A list to play through as Hangman.
    List(List),
    /// One round of Mastermind.
    Code(Code, Rows),
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It was cut off or changed, or never held a puzzle.
    Damaged,
    /// It names a format that this release does not know.
    Newer,
}

/// Tells one puzzle from another in the save, which need not hold the whole list.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId(pub(crate) i64);

impl Puzzle {
    /// The link to it on the site at `site_url`.
    pub fn link(&self, site_url: &str) -> String {
        let route = match self {
            Self::Word(..) => Route::Decrypt,
            Self::List(_) => Route::Hangman,
            Self::Code(..) => Route::Mastermind,
        };
        format!("{}#{}", route.url(site_url), fragment::encode(&self.describe()))
    }

    /// The puzzle in a link, or in the part of one after its `#`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let fragment = link.rsplit('#').next().unwrap_or_default();
        Self::from_description(&fragment::decode(fragment)?).ok_or(LinkError::Damaged)
    }

    /// Its identity in the save.
    #[doc(hidden)]
    pub fn id(&self) -> PuzzleId {
        // 53 bits, which any JSON reader holds exactly.
        PuzzleId((crate::random::hash(0, self.describe().as_bytes()) >> 11) as i64)
    }

    fn describe(&self) -> String {
        match self {
            Self::Word(secret, level) => format!("w\n{}\n{}", level.attempts(), secret.as_str()),
            // Capitals vary in width, and the link's length must not hint at the code.
            Self::Code(code, rows) => format!("c\n{}\n{code}", rows.count()).to_ascii_lowercase(),
            Self::List(list) => {
                let mut text = format!("l\n{}\n{}", list.lives(), list.title());
                for entry in list.entries() {
                    let tab = if entry.clue().is_empty() { "" } else { "\t" };
                    text += &format!("\n{}{tab}{}", entry.secret().as_str(), entry.clue());
                }
                text
            }
        }
    }

    fn from_description(text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let (kind, allowance, subject) =
            (lines.next()?, lines.next()?.parse().ok()?, lines.next()?);
        match kind {
            "w" => {
                let has_key = |c| Letter::new(c).is_some_and(|key| Keyboard::LATIN.has(key));
                let fits = subject.chars().all(has_key) && subject.len() == Level::WORD_LENGTH;
                let secret = Secret::new(subject).ok().filter(|_| fits)?;
                Some(Self::Word(secret, Level::with_attempts(allowance)?))
            }
            "c" => Some(Self::Code(subject.parse().ok()?, Rows::new(allowance)?)),
            "l" => {
                let mut entries = Vec::new();
                for line in lines {
                    let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
                    entries.push(Entry::new(word, clue).ok()?);
                }
                List::new(subject, allowance, entries).ok().map(Self::List)
            }
            _ => None,
        }
    }
}
