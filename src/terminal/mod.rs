//! The terminal game: line-based prompts over `play`, a file a game.

mod arguments;
mod breaker;
mod calendar;
mod challenge;
mod console;
mod daily;
mod decrypt;
mod draw;
mod hangman;
mod language;
mod links;
mod lists;
mod logic;
mod maker;
mod mastermind;
mod notes;
mod save_file;
mod session;
mod spelling;
mod stats;
mod usage;
mod whole_file;
mod word_round;

use std::io::ErrorKind;
use std::process::ExitCode;

use self::arguments::{Arguments, SecretKind, Task};
use self::console::{Console, Exit, Flow};
use self::session::Session;
use crate::play::game::Game;
use crate::play::transfer::{self, Scope};
use crate::rules::link::{self, HandIn, Linked, Puzzle};
use crate::text::{self, say};

/// By convention, a command line that cannot be read exits with this.
const BAD_USAGE: u8 = 2;

pub fn run(site_url: Option<&'static str>) -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os());
    text::catalogue::speak(language::of_run(&arguments));
    let arguments = match usage::parse(arguments) {
        Ok(arguments) => arguments,
        Err(cause) => return fail(cause, BAD_USAGE.into()),
    };
    whole_file::exit_on_interrupt();
    let mut console = Console::new(Box::new(std::io::stdin().lock()), Box::new(anstream::stdout()));
    match dispatch(arguments, &mut console, site_url) {
        Err(Exit::Failed(cause)) => fail(cause, ExitCode::FAILURE),
        Err(Exit::Misused(cause)) => fail(cause, BAD_USAGE.into()),
        // A closed pipe means that the reader has had enough.
        Err(Exit::Io(error)) if error.kind() != ErrorKind::BrokenPipe => {
            fail(error.to_string(), ExitCode::FAILURE)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn fail(cause: String, status: ExitCode) -> ExitCode {
    console::warn(&say!(terminal.error, cause));
    status
}

fn dispatch(arguments: Arguments, console: &mut Console, site_url: Option<&'static str>) -> Flow {
    let Arguments { task, level, seed, save, name, language, words_language } = arguments;
    let start = |console| {
        let mut session = Session::new(console, save, seed, site_url);
        name.inspect(|name| session.sign_as(name));
        session.choose_languages(language, words_language);
        session
    };
    let task = match &task {
        Some(Task::Open { link }) => game_named_by(link).map_or(task, Task::playing),
        _ => task,
    };
    let Some(task) = task else { return decrypt::play(&mut start(console), level) };
    match task {
        _ if level.is_some() => Err(Exit::Failed(say!(decrypt.usage_misplaced_level))),
        Task::Daily { date } => {
            let session = &mut start(console);
            daily::play(session, session.words, date)
        }
        Task::Hangman { words: Some(file), flags, .. } => {
            let (list, session) = (lists::load(&file, &flags)?, &mut start(console));
            let list = lists::with_language(list, flags.list_language, session.words);
            links::play(session, &Puzzle::List(list))
        }
        Task::Hangman { category, .. } => hangman::play(&mut start(console), category),
        Task::Mastermind(wishes) => mastermind::play(console, start, wishes),
        Task::Challenge { secret } => {
            challenge::set(&mut start(console), secret != Some(SecretKind::Code))
        }
        Task::Open { link } => open(&mut start(console), &link),
        Task::Words { file, flags } => lists::print(console, &file, &flags),
        Task::Stats => stats::print(&mut start(console)),
        Task::Export { file } => stats::export(&mut start(console), file.as_deref()),
        Task::Import { file, yes, lists_only } => {
            let scope = lists_only.then_some(Scope::ListsAndResults);
            stats::import(&mut start(console), &file, scope.or(yes.then_some(Scope::Everything)))
        }
        Task::Reset { yes } => stats::reset(&mut start(console), yes),
    }
}

/// The game that a link leads to, if the link has nothing more to say, such as a puzzle or a date.
fn game_named_by(link: &str) -> Option<Game> {
    let is_dated = link::daily::fragment_of(link).is_some();
    let is_named = |game: &Game| !game.takes_puzzles() && link::leads_to(link, game.path());
    Game::ALL.iter().copied().find(is_named).filter(|_| !is_dated)
}

fn open(session: &mut Session, link: &str) -> Flow {
    if let Some(fragment) = link::daily::fragment_of(link) {
        let date =
            link::daily::date_in(fragment).map_err(|_| Exit::Failed(say!(daily.not_a_date)))?;
        let dated = date.map(|_| link::daily::language_in(fragment, link::daily::page_of(link)));
        return daily::play(session, dated.unwrap_or(session.words), date);
    }
    if HandIn::all_in(link).is_ok_and(|found| !found.is_empty()) {
        return Err(Exit::Failed(say!(terminal.is_hand_in)));
    }
    match Linked::from_link(link).map_err(text::list::link_error).map_err(Exit::Failed)? {
        Linked::Puzzle(Puzzle::List(list)) => {
            let list = match transfer::classroom_in(&session.keeper) {
                Ok(classroom) => classroom.to_play(list),
                Err(_) => list,
            };
            links::play(session, &Puzzle::List(list))
        }
        Linked::Puzzle(puzzle) => links::play(session, &puzzle),
        Linked::Challenge(challenge) => challenge::answer(session, challenge),
    }
}
