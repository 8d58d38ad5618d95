//! The spoiler-free line that tells a friend how a round went.

use super::{game, say};
use crate::play::daily::Daily;
use crate::play::word::WordTable;
use crate::rules::Outcome;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::link::{self, Puzzle};
use crate::rules::list::{Entry, List};
use crate::rules::mastermind;
use crate::rules::word::{self, Event, Verdict};

/// A daily's line, with the streak and a link to its date. It is empty once the round is not kept.
pub fn daily(game: &Daily, today: Day, site_url: &str) -> String {
    let (Some(day), Some(round)) = (game.day(), game.round()) else { return String::new() };
    let number = daily::number(day);
    let name = match game.is_late(today) {
        true => say!(share.daily_late, number),
        false => say!(share.daily, number),
    };
    let (line, streak) = (word_line(&name, round), game.standing_streak(today).current);
    [say!(share.with_streak, line, streak), link::daily::to(day, site_url)].join("\n")
}

/// The line of any other word round, with a link to the same word.
/// `clue` is what the player had to go on in Hangman: the category, or the entry's clue.
pub fn word(round: &word::Round, clue: &str, site_url: &str) -> String {
    let (secret, rules) = (round.secret(), round.rules());
    let (name, puzzle) = if let Some(level) = rules.level() {
        (
            say!(share.decrypt_at, level = game::level(level)),
            Some(Puzzle::Word(secret.clone(), level)),
        )
    } else {
        let entry = Entry::new(secret.as_str(), clue).ok();
        let list = List::new("", rules.attempts(), entry.into_iter().collect());
        (say!(site.hangman), list.ok().map(Puzzle::List))
    };
    let link = puzzle.map_or_else(|| site_url.into(), |puzzle| puzzle.link(site_url));
    [word_line(&name, round), link].join("\n")
}

/// A Mastermind round's line, with a link to the same code.
pub fn code(round: &mastermind::Round, site_url: &str) -> String {
    let clues = Vec::from_iter(round.rows().iter().map(|row| super::mastermind::marks(row.clue)));
    let (game, marks, rows) = (say!(site.mastermind), clues.join(" "), clues.len());
    let line = match (round.outcome(), round.was_hinted()) {
        (Some(Outcome::Won), false) => say!(share.code_won, game, marks, rows),
        (Some(Outcome::Won), true) => say!(share.code_won_hinted, game, marks, rows),
        (_, hinted) => lost(&game, &marks, hinted),
    };
    [line, Puzzle::Code(round.secret(), round.board()).link(site_url)].join("\n")
}

fn word_line(game: &str, round: &word::Round) -> String {
    let mark = |event: &Event| match event {
        Event::Hit(_) => Some('🟩'),
        Event::Miss(_) => Some('⬛'),
        Event::RightWord => Some('🎯'),
        Event::Hinted => Some('💡'),
        Event::WrongWord | Event::GaveUp => None,
    };
    let marks: String = round.events().iter().filter_map(mark).collect();
    let misses = round.misses().len();
    let line = match (round.outcome(), round.was_hinted()) {
        (Some(Outcome::Won), false) => say!(share.word_won, game, marks, misses),
        (Some(Outcome::Won), true) => say!(share.word_won_hinted, game, marks, misses),
        (_, hinted) => lost(game, &marks, hinted),
    };
    match Verdict::of(round) {
        Some(verdict) => say!(share.with_par, line, par = verdict.debrief.par()),
        None => line,
    }
}

fn lost(game: &str, marks: &str, hinted: bool) -> String {
    if hinted { say!(share.lost_hinted, game, marks) } else { say!(share.lost, game, marks) }
}
