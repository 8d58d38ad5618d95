//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand};

use crate::play::game::Game;
use crate::rules::calendar::Day;
use crate::rules::challenge::Name;
use crate::rules::language::Language;
use crate::rules::list::{Choices, Columns, Encoding, Separator};
use crate::rules::logic::Grade;
use crate::rules::mastermind::{Board, BoardError, Rows};
use crate::rules::word::{Category, Level};
use crate::text::{self, say};

#[derive(Parser)]
#[command(version, about = say!(usage.about), after_help = say!(usage.after))]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    #[arg(long, value_name = "easy|medium|hard", value_parser = level, help = say!(decrypt.usage_level))]
    pub level: Option<Level>,
    #[arg(long, global = true, value_name = "N", value_parser = number::<u64>, help = say!(usage.seed))]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "FILE", help = say!(usage.save))]
    pub save: Option<PathBuf>,
    #[arg(long, global = true, value_name = "NAME", value_parser = name, help = say!(usage.name))]
    pub name: Option<Name>,
    #[arg(long, global = true, value_name = "CODE", value_parser = whole_language, help = say!(usage.language))]
    pub language: Option<Language>,
    #[arg(long, global = true, value_name = "CODE", value_parser = whole_language, help = say!(usage.words_language))]
    pub words_language: Option<Language>,
}

#[derive(Subcommand)]
pub enum Task {
    #[command(about = say!(daily.usage))]
    Daily {
        #[arg(long, value_name = "2026-12-25", value_parser = date, help = say!(daily.usage_date))]
        date: Option<Day>,
    },
    #[command(about = say!(hangman.usage))]
    Hangman {
        #[arg(long, value_name = "NAME", value_parser = category, help = say!(hangman.usage_category))]
        category: Option<Category>,
        #[arg(long, value_name = "FILE", conflicts_with = "category", help = say!(hangman.usage_own_words))]
        words: Option<PathBuf>,
        #[command(flatten)]
        flags: ListFlags,
    },
    #[command(about = say!(mastermind.usage))]
    Mastermind(MastermindFlags),
    #[command(about = say!(usage.challenge))]
    Challenge {
        #[arg(value_name = "word|code", value_parser = secret, help = say!(usage.secret))]
        secret: Option<SecretKind>,
    },
    #[command(about = say!(usage.open))]
    Open { link: String },
    #[command(about = say!(usage.words))]
    Words {
        file: PathBuf,
        #[command(flatten)]
        flags: ListFlags,
    },
    #[command(about = say!(usage.stats))]
    Stats,
    #[command(about = say!(usage.export))]
    Export {
        #[arg(help = say!(usage.export_file))]
        file: Option<PathBuf>,
    },
    #[command(about = say!(usage.import))]
    Import {
        file: PathBuf,
        #[arg(long, help = say!(usage.yes))]
        yes: bool,
        #[arg(long, help = say!(usage.lists_only))]
        lists_only: bool,
    },
    #[command(about = say!(usage.reset))]
    Reset {
        #[arg(long, help = say!(usage.yes))]
        yes: bool,
    },
}

impl Task {
    /// The command that plays a game. Decrypt needs none.
    pub fn playing(game: Game) -> Option<Self> {
        Some(match game {
            Game::Decrypt => return None,
            Game::Daily => Self::Daily { date: None },
            Game::Hangman => {
                Self::Hangman { category: None, words: None, flags: ListFlags::default() }
            }
            Game::Mastermind => Self::Mastermind(MastermindFlags::default()),
            Game::Logic => Self::Mastermind(MastermindFlags { puzzle: true, ..Default::default() }),
        })
    }
}

// They overrule the reader's guesses. A doc comment here would replace the command's help.
#[derive(Args, Default)]
pub struct ListFlags {
    #[arg(long, value_name = "C", value_parser = separator, allow_hyphen_values = true, help = say!(usage.separator))]
    separator: Option<Separator>,
    #[arg(long, help = say!(usage.header))]
    header: bool,
    #[arg(long, conflicts_with = "header", help = say!(usage.no_header))]
    no_header: bool,
    #[arg(long, value_name = "WORD,CLUE", value_parser = columns, help = say!(usage.columns))]
    columns: Option<Columns>,
    #[arg(long, value_name = "NAME", value_parser = encoding, help = say!(usage.encoding))]
    pub encoding: Option<Encoding>,
    #[arg(long, value_name = "N", value_parser = number::<NonZeroUsize>, help = say!(usage.list))]
    pub list: Option<NonZeroUsize>,
    #[arg(long, value_name = "CODE", value_parser = any_language, help = say!(usage.list_language))]
    pub list_language: Option<Language>,
}

impl ListFlags {
    pub fn choices(&self) -> Choices {
        let has_header = (self.header || self.no_header).then_some(self.header);
        Choices { separator: self.separator, has_header, columns: self.columns }
    }
}

#[derive(Args, Default)]
pub struct MastermindFlags {
    #[arg(long, value_name = "breaker|maker", value_parser = role, help = say!(mastermind.usage_role))]
    pub role: Option<Role>,
    #[arg(long, value_name = "10|12", value_parser = rows, help = say!(mastermind.usage_rows))]
    pub rows: Option<Rows>,
    #[arg(long, value_name = "ROYG", help = say!(mastermind.usage_code))]
    pub code: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = preset, conflicts_with_all = ["pegs", "colours", "no_repeats"], help = say!(mastermind.usage_board))]
    board: Option<Board>,
    #[arg(long, value_name = "N", value_parser = number::<usize>, help = say!(mastermind.usage_pegs))]
    pegs: Option<usize>,
    #[arg(long, alias = "colors", value_name = "N", value_parser = number::<usize>, help = say!(mastermind.usage_colours))]
    colours: Option<usize>,
    #[arg(long, help = say!(mastermind.usage_no_repeats))]
    no_repeats: bool,
    #[arg(long, conflicts_with_all = ["role", "rows", "code"], help = say!(logic.usage_puzzle))]
    pub puzzle: bool,
    #[arg(long, value_name = "easy|medium|hard", value_parser = grade, conflicts_with_all = ["role", "rows", "code"], help = say!(logic.usage_grade))]
    pub grade: Option<Grade>,
}

impl MastermindFlags {
    /// The board that they name, if they name one. What they leave unsaid is as on Classic.
    pub fn board(&self) -> Result<Option<Board>, BoardError> {
        if self.pegs.or(self.colours).is_none() && !self.no_repeats {
            return Ok(self.board);
        }
        let or = |given: Option<usize>, usual| {
            given.map_or(usual, |it| it.try_into().unwrap_or(u8::MAX))
        };
        let usual = Board::CLASSIC;
        Board::new(or(self.pegs, usual.pegs()), or(self.colours, usual.colours()), !self.no_repeats)
            .map(Some)
    }
}

/// Which side of Mastermind the player is on.
#[derive(Clone, Copy)]
pub enum Role {
    Breaker,
    Maker,
}

/// What one player sets for another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecretKind {
    Word,
    Code,
}

fn number<T: FromStr>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|_| say!(usage.not_a_number))
}

fn whole_language(typed: &str) -> Result<Language, String> {
    Language::whole_of_tag(typed).ok_or_else(|| no_such_language(Language::whole()))
}

fn any_language(typed: &str) -> Result<Language, String> {
    Language::of_tag(typed).ok_or_else(|| no_such_language(Language::all()))
}

fn no_such_language(known: impl Iterator<Item = Language>) -> String {
    say!(
        usage.bad_language,
        names = text::series(&Vec::from_iter(known.map(|it| it.code().into())))
    )
}

fn secret(typed: &str) -> Result<SecretKind, String> {
    match typed.trim().to_lowercase().as_str() {
        "word" => Ok(SecretKind::Word),
        "code" => Ok(SecretKind::Code),
        _ => Err(say!(usage.bad_secret)),
    }
}

fn name(typed: &str) -> Result<Name, String> {
    Name::new(typed).ok_or_else(|| say!(usage.bad_name, most = Name::MAX_LENGTH))
}

fn separator(typed: &str) -> Result<Separator, String> {
    let names = text::series(&Separator::NAMED.map(|(name, _)| name.into()));
    Separator::named(typed).ok_or_else(|| say!(usage.bad_separator, names))
}

fn columns(typed: &str) -> Result<Columns, String> {
    Columns::named(typed.trim()).ok_or_else(|| say!(usage.bad_columns))
}

fn encoding(typed: &str) -> Result<Encoding, String> {
    let names = text::series(&Vec::from_iter(Encoding::all().map(|it| it.name().into())));
    Encoding::named(typed).ok_or_else(|| say!(usage.bad_encoding, names))
}

fn level(typed: &str) -> Result<Level, String> {
    Level::named(typed.trim()).ok_or_else(|| say!(usage.bad_level))
}

fn grade(typed: &str) -> Result<Grade, String> {
    Grade::with_key(typed.trim()).ok_or_else(|| say!(usage.bad_level))
}

fn date(typed: &str) -> Result<Day, String> {
    Day::from_iso(typed.trim()).ok_or_else(|| say!(daily.not_a_date))
}

fn category(typed: &str) -> Result<Category, String> {
    let keys = Category::ALL.map(|category| category.key().into());
    Category::with_key(typed.trim())
        .ok_or_else(|| say!(hangman.usage_bad_category, categories = text::series(&keys)))
}

fn role(typed: &str) -> Result<Role, String> {
    match typed.trim().to_lowercase().as_str() {
        "breaker" => Ok(Role::Breaker),
        "maker" => Ok(Role::Maker),
        _ => Err(say!(mastermind.usage_bad_role)),
    }
}

fn rows(typed: &str) -> Result<Rows, String> {
    typed.trim().parse().ok().and_then(Rows::new).ok_or_else(|| say!(mastermind.usage_bad_rows))
}

fn preset(typed: &str) -> Result<Board, String> {
    const NAMES: [&str; 3] = ["classic", "super", "bulls-and-cows"];
    let index = NAMES.iter().position(|name| name.eq_ignore_ascii_case(typed.trim()));
    let names = text::series(&NAMES.map(String::from));
    index.map(|index| Board::PRESETS[index]).ok_or_else(|| say!(mastermind.usage_bad_board, names))
}
