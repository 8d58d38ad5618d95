//! The sentences that both front ends say. The engines return enums; only this module has words.

#[allow(dead_code, unused_imports)]
pub mod catalogue;
pub mod chart;
pub mod code;
pub mod list;
mod pattern;
pub mod rules;
pub mod share;
pub mod stats;
pub mod word;

use crate::play::{SaveError, Stop, Streak, Trouble};
use crate::rules::Outcome;
use crate::rules::link::LinkError;

/// `1,296`
pub fn number(value: usize) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// `1 attempt`, `2 attempts`, `1,296 codes`.
pub fn count(value: usize, noun: &str) -> String {
    let digits = number(value);
    match noun {
        _ if value == 1 => format!("1 {noun}"),
        "life" => format!("{digits} lives"),
        _ => format!("{digits} {noun}{}", if noun.ends_with('s') { "es" } else { "s" }),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn series(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.join(""),
    }
}

/// What a finished round did to the score. It is empty when there is nothing to tell.
fn score_change(streak: Option<Streak>, outcome: Option<Outcome>, hinted: bool) -> String {
    let won = outcome == Some(Outcome::Won);
    match streak {
        Some(streak) if won && hinted => {
            format!("With hints, your score stays at {}.", streak.current)
        }
        Some(streak) if won => format!("Score {}.", streak.current),
        Some(streak) if streak.ended > 0 => format!("Your streak of {} has ended.", streak.ended),
        _ => String::new(),
    }
}

/// The question before a stop that loses something.
pub fn before_stopping(stop: Stop) -> Option<String> {
    Some(match stop {
        Stop::Free | Stop::Untouched => return None,
        Stop::Loss(0) => "Give up? It counts as a loss.".into(),
        Stop::Loss(streak) => {
            format!("Give up? It counts as a loss and ends your streak of {streak}.")
        }
        Stop::Final => "Give up? It counts as a loss, and shows the answer.".into(),
        Stop::Skip => "Skip this word? It counts as missed.".into(),
    })
}

/// What went wrong with saving.
pub fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NotSaving => {
            "Progress cannot be saved: storage is blocked or full. You can still play."
        }
        Trouble::SetAside => {
            "Your save could not be read. It was kept aside, and a new one was started."
        }
        Trouble::Newer => {
            "Your save is from a newer version and is left as it is. You can play, but nothing is saved until you update."
        }
    }
}

/// Why a file was not imported.
pub fn save_error(error: SaveError) -> &'static str {
    match error {
        SaveError::NotASave => "That file is not a Decrypt save. Nothing was changed.",
        SaveError::Damaged => "That save is damaged or cut off. Nothing was changed.",
        SaveError::Newer => "That save is from a newer version of Decrypt. Nothing was changed.",
    }
}

/// Why a link did not open.
pub fn link_error(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => {
            "This link was cut off or changed on its way. Ask for it again, and copy all of it."
        }
        LinkError::Newer => {
            "This link needs a newer version of Decrypt. Update and open it again. If that fails, ask for it again."
        }
    }
}

/// The wait for the next daily, in minutes rounded up.
pub fn next_daily(minutes: u32) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("Next word in {minutes} min."),
        (hours, minutes) => format!("Next word in {hours} h {minutes} min."),
    }
}

/// Joins sentences, skipping the empty ones.
pub fn sentences(parts: &[&str]) -> String {
    let said: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    said.join(" ")
}
