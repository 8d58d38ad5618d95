//! The terminal game: line-based prompts over the same rules, lists and sentences as the site.

mod arguments;
mod breaker;
mod console;
mod data;
mod draw;
mod lists;
mod maker;
mod save_file;
mod session;
mod stats;
mod whole_file;
mod word_games;
mod word_round;

use std::io::ErrorKind;
use std::process::ExitCode;

use crate::play::Role;
use crate::rules::link::{self, Puzzle};
use crate::text as say;
use clap::Parser;

use self::arguments::{Arguments, Game};
use self::console::{Console, Exit, Flow};
use self::session::Session;

pub fn run(site_url: Option<&'static str>) -> ExitCode {
    let arguments = Arguments::parse();
    whole_file::exit_on_interrupt();
    let mut console = Console::new(Box::new(std::io::stdin().lock()), Box::new(anstream::stdout()));
    let cause = match dispatch(arguments, &mut console, site_url) {
        Err(Exit::Failed(cause)) => cause,
        // A closed pipe means that the reader has had enough.
        Err(Exit::Io(error)) if error.kind() != ErrorKind::BrokenPipe => error.to_string(),
        _ => return ExitCode::SUCCESS,
    };
    console::warn(&format!("error: {cause}"));
    ExitCode::FAILURE
}

fn dispatch(arguments: Arguments, console: &mut Console, site_url: Option<&'static str>) -> Flow {
    let Arguments { game, level, seed, save } = arguments;
    if game.is_some() && level.is_some() {
        return Err(Exit::Failed("--level is for the main game, which needs no command".into()));
    }
    let start = |console| Session::new(console, save, seed, site_url);
    match game {
        None => word_games::decrypt(&mut start(console), level),
        Some(Game::Daily) => word_games::daily(&mut start(console)),
        Some(Game::Hangman { words: Some(file), .. }) => {
            let list = lists::load(&file)?;
            open(&mut start(console), Puzzle::List(list))
        }
        Some(Game::Hangman { category, .. }) => word_games::hangman(&mut start(console), category),
        Some(Game::Mastermind { role: Some(Role::Breaker), code: Some(code), rows }) => {
            open(&mut start(console), Puzzle::Code(code, rows.unwrap_or_default()))
        }
        Some(Game::Mastermind { code: Some(code), .. }) => maker::print_game(console, code),
        Some(Game::Mastermind { role, rows, .. }) => {
            let session = &mut start(console);
            match role.map_or_else(|| ask_role(session), Ok)? {
                Role::Breaker => breaker::play(session, rows),
                Role::Maker => maker::play(session),
            }
        }
        Some(Game::Open { link }) if link::is_to_daily(&link) => {
            word_games::daily(&mut start(console))
        }
        Some(Game::Open { link }) => {
            let puzzle = Puzzle::from_link(&link)
                .map_err(|error| Exit::Failed(say::link_error(error).into()))?;
            open(&mut start(console), puzzle)
        }
        Some(Game::Words { file }) => lists::print(console, &file),
        Some(Game::Stats) => stats::print(&mut start(console)),
        Some(Game::Export { file }) => stats::export(&mut start(console), file.as_deref()),
        Some(Game::Import { file, yes }) => stats::import(&mut start(console), &file, yes),
        Some(Game::Reset { yes }) => stats::reset(&mut start(console), yes),
    }
}

fn ask_role(session: &mut Session) -> Flow<Role> {
    let chosen = session
        .console
        .choose("Role", &["Breaker: you break the code", "Maker: the computer breaks yours"])?;
    Ok([Role::Breaker, Role::Maker][chosen])
}

/// Plays a puzzle that touches no score: from where it was left, or afresh if it was finished.
fn open(session: &mut Session, puzzle: Puzzle) -> Flow {
    let (id, shuffle) = (puzzle.id(), session.shuffle());
    session.change(|progress| {
        progress.forget_if_finished(id);
        progress.open_link(&puzzle, shuffle);
    });
    match &puzzle {
        Puzzle::List(list) => word_games::list(session, id, list),
        Puzzle::Code(..) => breaker::play_linked(session, id),
        _ => word_games::linked_word(session, id),
    }
}
