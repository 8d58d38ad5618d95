//! Puzzles as links. The format is in `docs/formats.md`.
//!
//! A link describes its puzzle, never a seed or a place in a list, so it outlives the lists.

pub mod daily;
pub mod fragment;
mod symbols;

use crate::rules::list::{Entry, List};
use crate::rules::mastermind::{BoardSize, Code};
use crate::rules::word::{Keyboard, Letter, Level, Secret};

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// One round of Decrypt, on a word of five letters from a to z.
    Word(Secret, Level),
    /// A list to play through as Hangman.
    List(List),
    /// One round of Mastermind.
    Code(Code, BoardSize),
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LinkError {
    /// It was cut off or changed, or never held a puzzle.
    Damaged,
    /// It names a format, or a kind of puzzle, that this release does not know.
    Newer,
}

/// Tells one puzzle from another in the save, which need not hold the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId(pub(crate) i64);

impl Puzzle {
    /// The link to it on the site at `site_url`.
    pub fn link(&self, site_url: &str) -> String {
        let path = match self {
            Self::Word(..) => "",
            Self::List(_) => "hangman",
            Self::Code(..) => "mastermind",
        };
        format!("{}#{}", on_site(site_url, path), fragment::encode(&self.describe()))
    }

    /// The puzzle in a link, or in the part of one after its `#`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let fragment = link.rsplit('#').next().unwrap_or_default();
        let description = fragment::decode(fragment)?;
        let mut lines = description.split('\n');
        let read = match lines.next() {
            Some("w") => read_word,
            Some("c") => read_code,
            Some("l") => read_list,
            _ => return Err(LinkError::Newer),
        };
        let mut puzzle = || read(lines.next()?.parse().ok()?, lines.next()?, &mut lines);
        puzzle().ok_or(LinkError::Damaged)
    }

    /// Whether what follows a `#` is meant as a puzzle, sound or not.
    pub(crate) fn is_meant_by(fragment: &str) -> bool {
        fragment::has_version(fragment)
    }

    /// Its identity in the save.
    pub(crate) fn id(&self) -> PuzzleId {
        // 53 bits, which any JSON reader holds exactly.
        PuzzleId((crate::rules::random::hash(0, self.describe().as_bytes()) >> 11) as i64)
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
}

/// The address of a path below a site's base.
pub fn on_site(site_url: &str, path: &str) -> String {
    [site_url.trim_end_matches('/'), "/", path].concat()
}

/// A page's path, however a static host lets it be written, and whatever punctuation followed it in
/// a message.
pub fn plain_path(path: &str) -> &str {
    let path = path.trim_end_matches(['.', ',', ';', ':', '!', ')', ']', '\'']);
    let path = path.strip_suffix("index.html").or(path.strip_suffix(".html")).unwrap_or(path);
    path.strip_suffix('/').unwrap_or(path)
}

/// The lines of a description after its kind, its allowance and its subject.
type Rest<'a> = std::str::Split<'a, char>;

fn read_word(attempts: u8, word: &str, _: &mut Rest) -> Option<Puzzle> {
    let has_key = |c| Letter::new(c).is_some_and(|key| Keyboard::LATIN.has(key));
    let fits = word.chars().all(has_key) && word.len() == Level::WORD_LENGTH;
    Some(Puzzle::Word(Secret::new(word).ok().filter(|_| fits)?, Level::with_attempts(attempts)?))
}

fn read_code(rows: u8, code: &str, _: &mut Rest) -> Option<Puzzle> {
    Some(Puzzle::Code(code.parse().ok()?, BoardSize::new(rows)?))
}

fn read_list(lives: u8, title: &str, lines: &mut Rest) -> Option<Puzzle> {
    let mut entries = Vec::new();
    for line in lines {
        let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
        entries.push(Entry::new(word, clue).ok()?);
    }
    List::new(title, lives, entries).ok().map(Puzzle::List)
}

#[test]
fn an_intact_link_of_an_unknown_kind_is_from_a_newer_release() {
    let open = |description| Puzzle::from_link(&fragment::encode(description));
    assert_eq!([open("s\n5\nWeek 3\nowl"), open("z")], [const { Err(LinkError::Newer) }; 2]);
    assert_eq!(open("w\n8\nab"), Err(LinkError::Damaged));
}
