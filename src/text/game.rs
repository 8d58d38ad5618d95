//! What every game says: of the score, of stopping and of the save.

use super::say;
use crate::play::game::Game;
use crate::play::record::Streak;
use crate::play::save::Trouble;
use crate::play::{HintCost, Stop};
use crate::rules::Outcome;
use crate::rules::word::Level;

pub fn name(game: Game) -> String {
    match game {
        Game::Decrypt => say!(decrypt.name),
        Game::Daily => say!(daily.name),
        Game::Hangman => say!(hangman.name),
        Game::Mastermind => say!(mastermind.name),
        Game::Logic => say!(logic.name),
    }
}

/// What search engines and link previews say of it.
pub fn description(game: Game) -> String {
    match game {
        Game::Decrypt => say!(decrypt.about),
        Game::Daily => say!(daily.about),
        Game::Hangman => say!(hangman.about),
        Game::Mastermind => say!(mastermind.about),
        Game::Logic => say!(logic.about),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => say!(game.easy),
        Level::Medium => say!(game.medium),
        Level::Hard => say!(game.hard),
    }
}

/// What a finished round did to the score. It is empty when there is nothing to tell.
pub fn score_change(streak: Option<Streak>, outcome: Option<Outcome>, hinted: bool) -> String {
    let won = outcome == Some(Outcome::Won);
    match streak {
        Some(streak) if won && hinted => say!(game.hinted_score, score = streak.current),
        Some(streak) if won => say!(game.new_score, score = streak.current),
        Some(streak) if streak.ended > 0 => say!(game.streak_ended, streak = streak.ended),
        _ => String::new(),
    }
}

/// What a hint costs, in two words and in a sentence.
pub fn hint_cost(cost: HintCost) -> (String, String) {
    match cost {
        HintCost::Score => (say!(game.hint_score), say!(game.hint_score_in_full)),
        HintCost::Rank => (say!(game.hint_rank), say!(game.hint_rank_in_full)),
        HintCost::Mark => (say!(game.hint_mark), say!(game.hint_mark_in_full)),
        HintCost::Paid => (say!(game.hint_paid), say!(game.hint_paid_in_full)),
    }
}

/// The question before a stop that loses something.
pub fn before_stopping(stop: Stop) -> Option<String> {
    Some(match stop {
        Stop::Free | Stop::Untouched => return None,
        Stop::Loss(0) => say!(game.ask_loss),
        Stop::Loss(streak) => say!(game.ask_streak, streak),
        Stop::Final => say!(game.ask_final),
        Stop::Skip => say!(game.ask_skip),
    })
}

/// What went wrong with saving.
pub fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::NotSaving => say!(site.not_saving),
        Trouble::SetAside => say!(site.set_aside),
        Trouble::PartSetAside => say!(site.part_set_aside),
        Trouble::Newer => say!(site.newer_save),
    }
}
