//! The statistics, arranged for either front end to draw.

use super::catalogue::Argument;
use super::chart::{Bar, Chart};
use super::join::listing;
use super::{board, game, say, sentences, series, spoken};
use crate::play::challenge;
use crate::play::classroom::Additions;
use crate::play::game::Game;
use crate::play::links::Visit;
use crate::play::rating::Rating;
use crate::play::recent::count_unfinished;
use crate::play::record::{LevelRecord, Record};
use crate::play::save::{MAX_SAVE_BYTES, Save, SaveError};
use crate::play::spelling::Practice;
use crate::play::stats::Scoreboard;
use crate::play::teams::Match;
use crate::play::transfer::{Import, Scope};
use crate::rules::calendar::Day;
use crate::rules::skill;
use crate::rules::word::Level;

/// No win costs more misses or rows than this.
const DEAREST: usize = 12;

/// With its language, unless that is the interface's or the game has no words.
pub fn name(Scoreboard { game, language, board }: Scoreboard) -> String {
    let name = match game {
        Game::Decrypt | Game::Daily | Game::Hangman => game::name(game),
        Game::Mastermind => return board::title(board),
        Game::Logic => return game::name(game),
    };
    if language == spoken() {
        name
    } else {
        say!(stats.in_language, game = name, language = language.name())
    }
}

/// The headline figures: each one's key, label and value.
pub fn figures(record: &Record) -> [(&'static str, String, String); 4] {
    [
        ("streak", say!(stats.streak), record.streak.current.text()),
        ("best", say!(stats.best), record.streak.best.text()),
        ("played", say!(stats.played), record.tally.played().text()),
        ("wins", say!(stats.won), record.tally.won().text()),
    ]
}

/// A line for each level, and one for par. Nothing is said of what a save does not hold.
pub fn lines(record: &Record) -> Vec<String> {
    let at_level = |(level, LevelRecord { tally, streak }): &(Level, LevelRecord)| {
        let (level, won, played) = (game::level(*level), tally.won(), tally.played());
        match streak.best {
            0 => say!(stats.at_level, level, won, played),
            best => say!(stats.at_level_with_streak, level, won, played, best),
        }
    };
    let mut lines = Vec::from_iter(record.by_level.iter().map(at_level));
    if let Rating { rated: rounds @ 1.., under_par, .. } = record.rating {
        lines.push(say!(stats.under_par, under_par, rounds));
        if let earlier @ 1.. = record.tally.played().saturating_sub(rounds) {
            lines.push(match record.by_level.is_empty() {
                true => say!(stats.unrated, earlier),
                false => say!(stats.unrated_by_level, earlier),
            });
        }
    }
    lines
}

/// The caption of the chart of recent skill, if there is any.
pub fn mean_skill(skills: &[u8]) -> Option<String> {
    Some(say!(stats.mean_skill, mean = skill::mean(skills)?, rounds = skills.len()))
}

/// That chart in words.
pub fn each_skill(skills: &[u8]) -> String {
    say!(stats.each_skill, skills = listing(&Vec::from_iter(skills.iter().map(u8::text))))
}

/// How many rounds were won at each cost. It has no rows if none was.
pub fn chart(game: Game, record: &Record) -> Chart {
    let (cost, cheapest) = match game {
        Game::Mastermind => (say!(stats.rows), 1),
        Game::Decrypt | Game::Daily | Game::Hangman | Game::Logic => (say!(stats.misses), 0),
    };
    let bar = |cost: usize| {
        let wins = record.tally.won_at(cost);
        Bar { label: cost.text(), length: wins, bad: false, cells: vec![wins.text()] }
    };
    let dearest = (0..=DEAREST).rfind(|&cost| record.tally.won_at(cost) > 0);
    let rows = (cheapest..dearest.map_or(0, |cost| cost + 1)).map(bar).collect();
    Chart { headings: vec![cost, say!(stats.wins)], rows, notes: Vec::new() }
}

/// Why a file was not imported.
pub fn save_error(error: SaveError) -> String {
    match error {
        SaveError::NotASave => say!(stats.not_a_save),
        SaveError::TooLarge => say!(stats.too_large, megabytes = MAX_SAVE_BYTES / 1_000_000),
        SaveError::Damaged => say!(stats.damaged),
        SaveError::Newer => say!(stats.newer),
    }
}

/// The question before an import, with both saves in a few words, and all else that it would do.
pub fn import_question(here: &Save, import: &Import, additions: Additions, today: Day) -> String {
    let theirs = overview(&import.progress, today);
    let settings = import.adds_settings(here).then(|| say!(stats.settings_added));
    sentences(&[
        say!(stats.ask_import, here = overview(here, today), theirs),
        settings.unwrap_or_default(),
        if import.has_lists_or_results() { added(additions) } else { String::new() },
    ])
}

pub fn imported(scope: Scope) -> String {
    match scope {
        Scope::Everything => say!(stats.imported),
        Scope::ListsAndResults => say!(stats.lists_imported),
    }
}

/// What an import adds to the lists and results here.
fn added(Additions { new_lists, later_lists, results }: Additions) -> String {
    let said = [
        (new_lists > 0).then(|| say!(stats.lists_added, count = new_lists)),
        (later_lists > 0).then(|| say!(stats.lists_updated, count = later_lists)),
        (results > 0).then(|| say!(stats.results_added, count = results)),
    ];
    match Vec::from_iter(said.into_iter().flatten()) {
        said if said.is_empty() => say!(stats.nothing_added),
        said => sentences(&said),
    }
}

fn overview(save: &Save, today: Day) -> String {
    let (mut lines, mut under_way) = (Vec::new(), Vec::new());
    for scoreboard in Scoreboard::all(save, spoken()) {
        let (game, record) = (name(scoreboard), scoreboard.record(save, today));
        let Some(Record { streak, tally, is_under_way, .. }) = record else {
            lines.push(say!(stats.part_damaged, game));
            continue;
        };
        if let rounds @ 1.. = tally.played() {
            lines.push(say!(
                stats.overview,
                game,
                score = streak.current,
                best = streak.best,
                rounds
            ));
        }
        under_way.extend(is_under_way.then_some(game));
    }
    let counts =
        [count_unfinished::<Visit>, count_unfinished::<Practice>, count_unfinished::<Match>];
    if let count @ 1.. = counts.iter().map(|count| count(save)).sum::<usize>() {
        under_way.push(say!(stats.links, count));
    }
    if let count @ 1.. = challenge::count_under_way(save) {
        under_way.push(say!(stats.challenges, count));
    }
    if !under_way.is_empty() {
        lines.push(say!(stats.under_way, games = series(&under_way)));
    }
    if lines.is_empty() { say!(stats.no_rounds) } else { lines.join("\n") }
}
