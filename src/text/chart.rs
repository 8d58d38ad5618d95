//! Bar charts as tables, for either front end to draw.

use super::catalogue::Argument;
use super::{say, word};
use crate::rules::Outcome;
use crate::rules::mastermind::{self, Review};
use crate::rules::word::{Debrief, Odds, Step};

/// One bar.
pub struct Bar {
    /// What it is of.
    pub label: String,
    /// Its length, relative to the others.
    pub length: u32,
    /// Whether it is marked as a mistake.
    pub bad: bool,
    /// Its value, and any further columns.
    pub cells: Vec<String>,
}

/// A chart that is its own text equivalent.
pub struct Chart {
    /// For the labels, and then for each cell.
    pub headings: Vec<String>,
    /// From the top.
    pub rows: Vec<Bar>,
}

impl Chart {
    /// A bar's length where the longest is `full`. Only zero has no length.
    pub fn share(&self, bar: &Bar, full: u32) -> u32 {
        let longest = self.rows.iter().map(|row| row.length).max().unwrap_or(0).max(1);
        (u64::from(bar.length) * u64::from(full)).div_ceil(longest.into()) as u32
    }
}

/// For each guess: the words still possible, the letter's chance, and the likeliest letter.
pub fn word_debrief(debrief: &Debrief) -> Chart {
    let bar = |&Step { played, hit, likeliest, .. }: &Step| {
        let letter = played.letter;
        let likeliest = match played.with_letter == likeliest.with_letter {
            true => say!(debrief.yours),
            false => {
                say!(debrief.other_letter, letter = likeliest.letter, chance = chance(likeliest))
            }
        };
        Bar {
            label: if hit { say!(debrief.hit, letter) } else { say!(debrief.miss, letter) },
            length: on_log_scale(played.possible),
            bad: !hit,
            cells: vec![played.possible.text(), chance(played), likeliest],
        }
    };
    Chart {
        headings: vec![
            say!(debrief.guess),
            say!(debrief.words_left),
            say!(debrief.chance),
            say!(debrief.likeliest),
        ],
        rows: debrief.steps.iter().map(bar).collect(),
    }
}

/// A letter's chance as a percentage. Only a certainty is 100%, and only no chance is 0%.
pub fn chance(odds: Odds) -> String {
    let rounded = (200 * odds.with_letter + odds.possible) / (2 * odds.possible).max(1);
    let certain = odds.with_letter == 0 || odds.with_letter == odds.possible;
    say!(debrief.percent, number = if certain { rounded } else { rounded.clamp(1, 99) })
}

/// How the solver did on the same word.
pub fn solver(debrief: &Debrief) -> String {
    let (misses, letters) = (debrief.solver.misses().len(), word::spaced(&debrief.solver.tried()));
    match debrief.solver.outcome() {
        Some(Outcome::Won) => say!(debrief.solver_won, misses, letters),
        _ => say!(debrief.solver_lost, misses, letters),
    }
}

/// For each row: the codes left after it, and any earlier clue that had ruled it out.
pub fn code_debrief(round: &mastermind::Round) -> Chart {
    let bar = |review: &Review| Bar {
        label: review.row.guess.to_string(),
        length: on_log_scale(review.left),
        bad: review.ruled_out_by.is_some(),
        cells: vec![
            review.left.text(),
            match review.ruled_out_by {
                Some(index) => say!(debrief.by_row, row = index + 1),
                None => say!(debrief.not_ruled_out),
            },
        ],
    };
    Chart {
        headings: vec![say!(debrief.guess), say!(debrief.codes_left), say!(debrief.ruled_out)],
        rows: round.debrief().iter().map(bar).collect(),
    }
}

/// Counts fall a thousandfold in a round; on a plain scale all but two bars would vanish.
fn on_log_scale(count: usize) -> u32 {
    (count as u64 + 1).saturating_pow(4).ilog2()
}
