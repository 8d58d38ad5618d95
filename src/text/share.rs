//! The spoiler-free line that tells a friend how a round went.

use super::count;
use crate::rules::Outcome;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::link::{self, Puzzle};
use crate::rules::list::{Entry, List};
use crate::rules::mastermind;
use crate::rules::word::{self, Event};

/// A daily's line. Its link is to the daily page, where the friend plays their own date.
pub fn daily(round: &word::Round, day: Day, site_url: &str) -> String {
    let link = link::to_daily(site_url);
    word_line(&format!("Decrypt Daily #{}", daily::number(day)), round, &link)
}

/// The line of any other word round, with a link to the same word.
/// `clue` is what the player had to go on in Hangman: the category, or the entry's clue.
pub fn word(round: &word::Round, clue: &str, site_url: &str) -> String {
    let (secret, rules) = (round.secret(), round.rules());
    let (name, puzzle) = if let Some(level) = rules.level() {
        (format!("Decrypt ({})", level.name()), Some(Puzzle::Word(secret.clone(), level)))
    } else {
        let entry = Entry::new(secret.as_str(), clue).ok();
        let list = List::new("", rules.attempts(), entry.into_iter().collect());
        ("Hangman".to_owned(), list.ok().map(Puzzle::List))
    };
    word_line(&name, round, &puzzle.map_or_else(|| site_url.into(), |puzzle| puzzle.link(site_url)))
}

/// A Mastermind round's line, with a link to the same code.
pub fn code(round: &mastermind::Round, site_url: &str) -> String {
    let rows: Vec<String> = round.rows().iter().map(|row| super::code::marks(row.clue)).collect();
    let ending =
        ending(round.outcome(), &format!("in {}", count(rows.len(), "row")), round.was_hinted());
    let link = Puzzle::Code(round.secret(), round.board()).link(site_url);
    format!("Mastermind {} {ending}\n{link}", rows.join(" "))
}

fn word_line(name: &str, round: &word::Round, link: &str) -> String {
    let mark = |event: &Event| match event {
        Event::Hit(_) => Some('🟩'),
        Event::Miss(_) => Some('⬛'),
        Event::RightWord => Some('🎯'),
        Event::Hinted => Some('💡'),
        Event::WrongWord | Event::GaveUp => None,
    };
    let marks: String = round.events().iter().filter_map(mark).collect();
    let cost = format!("with {}", count(round.misses().len(), "miss"));
    format!("{name} {marks} {}\n{link}", ending(round.outcome(), &cost, round.was_hinted()))
}

fn ending(outcome: Option<Outcome>, cost: &str, hinted: bool) -> String {
    let hints = if hinted { ", using hints" } else { "" };
    if outcome == Some(Outcome::Won) {
        format!("won {cost}{hints}")
    } else {
        format!("lost{hints}")
    }
}
