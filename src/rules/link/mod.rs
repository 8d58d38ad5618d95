//! Puzzles as links. The format is in `docs/formats.md`.
//!
//! A link describes its puzzle, never a seed or a place in a list, so it outlives the lists.

mod challenge;
pub mod daily;
pub mod fragment;
mod hand_in;
mod inbox;
mod list;
mod symbols;

pub use hand_in::HandIn;
pub use inbox::Inbox;

use crate::rules::challenge::{AnyRound, Challenge};
use crate::rules::language::Language;
use crate::rules::list::{List, Setup};
use crate::rules::mastermind::{self, Board, Rows};
use crate::rules::word::{self, Keyboard, Level, Rules, Secret};

const CODE: &str = "c";
/// Its board follows, on the same line.
const CODE_ON_BOARD: &str = "b";

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// One round of Decrypt, on a word of five letters.
    Word(Secret, Level),
    /// A list to play through as Hangman.
    List(List),
    /// One round of Mastermind, with no moves.
    Code(mastermind::Round),
}

/// All that a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linked {
    Puzzle(Puzzle),
    Challenge(Challenge),
}

impl Linked {
    /// Reads a link, or the part of one after its `#`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let description = fragment::decode(fragment::of(link))?;
        let mut lines = description.split('\n');
        let puzzle = Puzzle::read(&mut lines)?;
        match lines.next() {
            None => Ok(Self::Puzzle(puzzle)),
            Some(moves) => challenge::read(&puzzle, moves, &mut lines)
                .map(Self::Challenge)
                .ok_or(LinkError::Damaged),
        }
    }
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LinkError {
    /// It was cut off or changed, or never held a puzzle.
    Damaged,
    /// It names a format, or a kind of puzzle, that this release does not know.
    Newer,
}

/// Tells one puzzle from another in the save, which need not hold the whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleId(pub(crate) i64);

impl PuzzleId {
    fn of(description: &str) -> Self {
        // 53 bits, which any JSON reader holds exactly.
        Self((crate::rules::random::hash(0, description.as_bytes()) >> 11) as i64)
    }
}

impl Puzzle {
    /// The link to it on the site at `site_url`.
    pub fn link(&self, site_url: &str) -> String {
        self.link_to(&fragment::encode_shortest(&self.describe()), site_url)
    }

    /// The same, never deflated: for a single word that gains nothing, and this needs no compressor.
    pub(crate) fn plain_link(&self, site_url: &str) -> String {
        self.link_to(&fragment::encode(&self.describe()), site_url)
    }

    /// The puzzle in a link, or in the part of one after its `#`. A challenge gives its puzzle.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Self::described(&fragment::decode(fragment::of(link))?)
    }

    /// A round of Decrypt, if the word is five of its language's letters.
    pub(crate) fn word(word: &str, language: Language, level: Level) -> Option<Self> {
        let has_key = |character| Keyboard::of(language).key(character).is_some();
        let fits = word.chars().all(has_key) && word.chars().count() == Level::WORD_LENGTH;
        Some(Self::Word(Secret::new(word).ok().filter(|_| fits)?.in_language(language), level))
    }

    /// The one that a round of Mastermind is played on.
    pub(crate) fn code(round: &mastermind::Round) -> Self {
        Self::Code(round.afresh_on(round.secret()))
    }

    /// The round that it starts, unless it is a list.
    pub(crate) fn round(&self) -> Option<AnyRound> {
        match self {
            Self::Word(secret, level) => {
                Some(AnyRound::Word(word::Round::new(secret.clone(), Rules::decrypt(*level))))
            }
            Self::Code(round) => Some(AnyRound::Code(round.clone())),
            Self::List(_) => None,
        }
    }

    /// Whether what follows a `#` is meant as a puzzle, sound or not.
    pub(crate) fn is_meant_by(fragment: &str) -> bool {
        fragment::has_version(fragment)
    }

    /// Its identity in the save. Progress through a list is good for any edition with the same
    /// content, and for no other list.
    pub(crate) fn id(&self) -> PuzzleId {
        PuzzleId::of(&match self {
            Self::List(list) if list.edition().at.is_known() => {
                format!("{} {}", list.edition().list, list::describe_content(list))
            }
            Self::List(list) => list::describe_content(list),
            _ => self.describe(),
        })
    }

    fn link_to(&self, fragment: &str, site_url: &str) -> String {
        let path = match self {
            Self::Word(..) => "",
            Self::List(list) => list.setup().activity.key(),
            Self::Code(_) => "mastermind",
        };
        format!("{}#{fragment}", on_site(site_url, path))
    }

    /// Reads as many lines as the puzzle has.
    fn read(lines: &mut Rest) -> Result<Self, LinkError> {
        let kind = lines.next().unwrap_or_default();
        let (kind, details) = kind.split_once(' ').unwrap_or((kind, ""));
        let setup = || Setup::described(details).ok_or(LinkError::Newer);
        let puzzle = match kind {
            "w" => read_word(setup()?, lines),
            CODE => read_code(setup().map(|_| Board::CLASSIC)?, lines),
            CODE_ON_BOARD => read_code(Board::with_key(details).ok_or(LinkError::Newer)?, lines),
            list::PLAIN | list::WITH_ASIDES | list::WITH_SETUP => {
                list::read(setup()?, lines).map(Self::List)
            }
            list::WITH_EDITION => list::read_with_edition(setup()?, lines).map(Self::List),
            _ => return Err(LinkError::Newer),
        };
        puzzle.ok_or(LinkError::Damaged)
    }

    /// The puzzle in what [`Self::describe`] gave.
    pub(crate) fn described(description: &str) -> Result<Self, LinkError> {
        Self::read(&mut description.split('\n'))
    }

    /// The text inside its link.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Word(secret, level) => {
                let kind = with_details("w", secret.language().mark().unwrap_or_default());
                format!("{kind}\n{}\n{}", level.attempts(), secret.as_str())
            }
            Self::Code(round) => describe_code(round),
            Self::List(list) => list::describe(list),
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

/// Whether a link leads to the page at `path`, on any site and in any language.
pub fn leads_to(link: &str, path: &str) -> bool {
    let page = plain_path(link.trim().split('#').next().unwrap_or_default());
    page.rsplit_once('/').is_some_and(|(_, last)| last == path)
}

/// The lines of a description that are still to be read.
type Rest<'a> = std::str::Split<'a, char>;

fn with_details(kind: &str, details: &str) -> String {
    [kind, " ", details].concat().trim_end().into()
}

fn describe_code(round: &mastermind::Round) -> String {
    let kind = match round.board() {
        Board::CLASSIC => CODE.into(),
        board => with_details(CODE_ON_BOARD, &board.key()),
    };
    // Capitals vary in width, and the link's length must not hint at the code.
    format!("{kind}\n{}\n{}", round.length().count(), round.secret()).to_ascii_lowercase()
}

/// What follows every kind: the attempts, rows or lives, and then the word, code or name.
fn allowance_and_subject<'a>(lines: &mut Rest<'a>) -> Option<(u8, &'a str)> {
    Some((lines.next()?.parse().ok()?, lines.next()?))
}

fn read_word(setup: Setup, lines: &mut Rest) -> Option<Puzzle> {
    let (attempts, word) = allowance_and_subject(lines)?;
    Puzzle::word(word, setup.language.unwrap_or_default(), Level::with_attempts(attempts)?)
}

fn read_code(board: Board, lines: &mut Rest) -> Option<Puzzle> {
    let (rows, code) = allowance_and_subject(lines)?;
    Some(Puzzle::code(&mastermind::Round::new(board, Rows::new(rows)?, board.read(code).ok()?)))
}

#[test]
fn an_intact_link_of_an_unknown_kind_is_from_a_newer_release() {
    let open = |description| Puzzle::from_link(&fragment::encode(description));
    assert_eq!([open("s\n5\nWeek 3\nowl"), open("z")], [const { Err(LinkError::Newer) }; 2]);
    assert_eq!(open("m spell sing\n5\n\nowl"), Err(LinkError::Newer));
    assert_eq!(open("w\n8\nab"), Err(LinkError::Damaged));
}
