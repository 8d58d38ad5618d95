//! Bar charts as tables, for either front end to draw.

use super::{number, word};
use crate::rules::mastermind::{self, Review};
use crate::rules::word::{Debrief, Step};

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
    pub headings: &'static [&'static str],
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
    let bar = |&step: &Step| Bar {
        label: format!("{} {}", step.played.letter, if step.hit { "hit" } else { "miss" }),
        length: on_log_scale(step.played.possible),
        bad: !step.hit,
        cells: vec![number(step.played.possible), word::chance(step.played), word::likeliest(step)],
    };
    Chart {
        headings: &["Guess", "Words left", "Chance", "Likeliest"],
        rows: debrief.steps.iter().map(bar).collect(),
    }
}

/// For each row: the codes left after it, and any earlier clue that had ruled it out.
pub fn code_debrief(round: &mastermind::Round) -> Chart {
    let bar = |review: &Review| Bar {
        label: review.row.guess.to_string(),
        length: on_log_scale(review.left),
        bad: review.ruled_out_by.is_some(),
        cells: vec![
            number(review.left),
            review
                .ruled_out_by
                .map_or_else(|| "no".into(), |index| format!("by row {}", index + 1)),
        ],
    };
    Chart {
        headings: &["Guess", "Codes left", "Ruled out"],
        rows: round.debrief().iter().map(bar).collect(),
    }
}

/// Counts fall a thousandfold in a round; on a plain scale all but two bars would vanish.
fn on_log_scale(count: usize) -> u32 {
    (count as u64 + 1).saturating_pow(4).ilog2()
}
