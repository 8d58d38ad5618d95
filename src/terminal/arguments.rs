//! The command line.

use std::path::PathBuf;

use crate::play::Role;
use crate::rules::mastermind::{BoardSize, Code};
use crate::rules::word::{Category, Level};
use crate::text as say;
use clap::{Parser, Subcommand};

/// A small code-breaking arcade. With no command, it plays Decrypt: crack the five-letter word.
#[derive(Parser)]
#[command(version, after_help = "During a game, :help lists what you can type.")]
pub struct Arguments {
    #[command(subcommand)]
    pub game: Option<Game>,
    /// Decrypt's level; the choice is remembered
    #[arg(long, value_name = "easy|medium|hard", value_parser = level)]
    pub level: Option<Level>,
    /// Deal the same words or codes every time
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep progress in this file rather than in your data folder
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Game {
    /// Play today's word
    Daily,
    /// Play Hangman
    Hangman {
        /// A built-in category; without one, you are asked
        #[arg(long, value_name = "NAME", value_parser = category)]
        category: Option<Category>,
        /// Play through your own list instead
        #[arg(long, value_name = "FILE", conflicts_with = "category")]
        words: Option<PathBuf>,
    },
    /// Play Mastermind
    Mastermind {
        /// Break the computer's code, or make one for it; without this, you are asked
        #[arg(long, value_name = "breaker|maker", value_parser = role)]
        role: Option<Role>,
        /// How many guesses you get; the choice is remembered
        #[arg(long, value_name = "10|12", value_parser = rows)]
        rows: Option<BoardSize>,
        /// The code for the computer to break or, with --role breaker, for a friend
        #[arg(long, value_name = "ROYG", value_parser = code)]
        code: Option<Code>,
    },
    /// Play the puzzle or list in a link
    Open { link: String },
    /// Show how a word list is read: a word a line, a tab, its clue
    Words { file: PathBuf },
    /// Show your statistics
    Stats,
    /// Write your progress to a file that the site can import
    Export {
        /// Where to write; without it, to standard output
        file: Option<PathBuf>,
    },
    /// Replace your progress with an exported file's
    Import {
        file: PathBuf,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Erase your progress
    Reset {
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

fn level(typed: &str) -> Result<Level, &'static str> {
    Level::named(typed.trim()).ok_or("the levels are easy, medium and hard")
}

fn category(typed: &str) -> Result<Category, String> {
    Category::named(typed.trim()).ok_or_else(|| {
        let names: Vec<String> =
            Category::all().map(|category| category.name().to_lowercase()).collect();
        format!("the categories are {}", say::series(&names))
    })
}

fn role(typed: &str) -> Result<Role, &'static str> {
    match typed.trim().to_lowercase().as_str() {
        "breaker" => Ok(Role::Breaker),
        "maker" => Ok(Role::Maker),
        _ => Err("the roles are breaker and maker"),
    }
}

fn rows(typed: &str) -> Result<BoardSize, &'static str> {
    typed.trim().parse().ok().and_then(BoardSize::new).ok_or("a board has 10 or 12 rows")
}

fn code(typed: &str) -> Result<Code, String> {
    typed.parse().map_err(say::code::code_error)
}
