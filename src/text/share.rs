//! The spoiler-free line that tells a friend how a round went.

use super::{board, game, say};
use crate::play::daily::Daily;
use crate::play::word::WordHost;
use crate::rules::Outcome;
use crate::rules::calendar::Day;
use crate::rules::challenge::{AnyRound, Challenge, Name, Score};
use crate::rules::daily;
use crate::rules::link::{self, Puzzle};
use crate::rules::list::{Entry, List, Setup};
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
    [say!(share.with_streak, line, streak), link::daily::to(day, round.language(), site_url)]
        .join("\n")
}

/// The line of any other word round, with a link to the same word: in Decrypt, a challenge.
/// `clue` is what the player had to go on in Hangman: the category, or the entry's clue.
pub fn word(round: &word::Round, clue: &str, sender: Name, site_url: &str) -> String {
    if round.rules().level().is_some() {
        return challenge(&Challenge::opening(sender, AnyRound::Word(round.clone())), site_url);
    }
    let entry = Entry::new(round.secret().as_str(), clue).ok();
    let list = List::new("", round.rules().attempts(), entry.into_iter().collect());
    let setup =
        Setup { language: round.language().mark().map(|_| round.language()), ..Setup::default() };
    let link = |list: List| Puzzle::List(list.with_setup(setup)).plain_link(site_url);
    let link = list.map_or_else(|_| site_url.into(), link);
    [word_line(&say!(hangman.name), round), link].join("\n")
}

/// A Mastermind round's line, with a challenge to the same code.
pub fn code(round: &mastermind::Round, sender: Name, site_url: &str) -> String {
    challenge(&Challenge::opening(sender, AnyRound::Code(round.clone())), site_url)
}

/// How the sender did, the tally if there is one, and the link.
pub fn challenge(challenge: &Challenge, site_url: &str) -> String {
    let mut lines = vec![match (&challenge.round, challenge.round.outcome()) {
        (AnyRound::Word(_), None) => say!(share.set_word),
        (AnyRound::Code(_), None) => say!(share.set_code),
        (AnyRound::Word(round), _) => {
            let level = game::level(round.rules().level().unwrap_or_default());
            word_line(&say!(share.decrypt_at, level), round)
        }
        (AnyRound::Code(round), _) => code_line(round),
    }];
    let score @ Score { won, lost, .. } = challenge.score;
    if score.rounds() > 0 {
        lines.push(say!(share.tally, number = score.rounds() + 1, won, lost));
    }
    lines.push(challenge.link(site_url));
    lines.join("\n")
}

fn code_line(round: &mastermind::Round) -> String {
    let clues = Vec::from_iter(round.rows().iter().map(|row| super::mastermind::marks(*row)));
    let (game, marks, rows) = (board::title(round.board()), clues.join(" "), clues.len());
    match (round.outcome(), round.was_hinted()) {
        (Some(Outcome::Won), false) => say!(share.code_won, game, marks, rows),
        (Some(Outcome::Won), true) => say!(share.code_won_hinted, game, marks, rows),
        (_, hinted) => lost(&game, &marks, hinted),
    }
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
