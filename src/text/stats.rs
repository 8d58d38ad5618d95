//! The statistics, arranged for either front end to draw.

use super::catalogue::Argument;
use super::chart::{Bar, Chart};
use super::{game, say, sentences, series};
use crate::play::daily::DailyResult;
use crate::play::links;
use crate::play::record::Record;
use crate::play::save::{Save, SaveError};
use crate::play::stats::Game;
use crate::rules::calendar::Day;

/// No win costs more misses or rows than this.
const DEAREST: usize = 12;

/// The headline figures: each one's key, label and value.
pub fn figures(record: &Record) -> [(&'static str, String, String); 4] {
    [
        ("streak", say!(stats.streak), record.streak.current.text()),
        ("best", say!(stats.best), record.streak.best.text()),
        ("played", say!(stats.played), record.tally.played().text()),
        ("wins", say!(stats.won), record.tally.won().text()),
    ]
}

/// The counts of each level, or nothing for a game without levels.
pub fn by_level(record: &Record) -> String {
    let levels = record.by_level.iter().map(|(level, tally)| {
        say!(
            stats.at_level,
            level = game::level(*level),
            won = tally.won(),
            played = tally.played()
        )
    });
    sentences(&Vec::from_iter(levels))
}

/// How many rounds were won at each cost. It has no rows if none was.
pub fn chart(game: Game, record: &Record) -> Chart {
    let (cost, cheapest) = match game {
        Game::Mastermind => (say!(stats.rows), 1),
        _ => (say!(stats.misses), 0),
    };
    let bar = |cost: usize| {
        let wins = record.tally.won_at(cost);
        Bar { label: cost.text(), length: wins, bad: false, cells: vec![wins.text()] }
    };
    let dearest = (0..=DEAREST).rfind(|&cost| record.tally.won_at(cost) > 0);
    let rows = (cheapest..dearest.map_or(0, |cost| cost + 1)).map(bar).collect();
    Chart { headings: vec![cost, say!(stats.wins)], rows, notes: Vec::new() }
}

/// A day of the calendar, for someone who cannot see its colour.
pub fn day(day: Day, result: DailyResult) -> String {
    let day = day.of_month();
    match result {
        DailyResult::Won { misses, hinted: false } => say!(stats.day_won, day, misses),
        DailyResult::Won { misses, hinted: true } => say!(stats.day_hinted, day, misses),
        DailyResult::Lost => say!(stats.day_lost, day),
        DailyResult::Unknown(_) => say!(stats.day_played, day),
    }
}

/// Why a file was not imported.
pub fn save_error(error: SaveError) -> String {
    match error {
        SaveError::NotASave => say!(stats.not_a_save),
        SaveError::Damaged => say!(stats.damaged),
        SaveError::Newer => say!(stats.newer),
    }
}

/// The question before an import, with both saves in a few words.
pub fn import_question(here: &Save, theirs: &Save, today: Day) -> String {
    say!(stats.ask_import, here = overview(here, today), theirs = overview(theirs, today))
}

fn overview(save: &Save, today: Day) -> String {
    let (mut lines, mut under_way) = (Vec::new(), Vec::new());
    for (game, record) in Game::ALL.map(|game| (game::name(game), game.record(save, today))) {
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
    if let count @ 1.. = links::count_under_way(save) {
        under_way.push(say!(stats.links, count));
    }
    if !under_way.is_empty() {
        lines.push(say!(stats.under_way, games = series(&under_way)));
    }
    if lines.is_empty() { say!(stats.no_rounds) } else { lines.join("\n") }
}
