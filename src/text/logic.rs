//! One code fits.

use super::game::score_change;
use super::{board, say, sentences};
use crate::play::game::Game;
use crate::play::logic::{Logic, Pick, Solving};
use crate::rules::logic::{Breach, Grade};
use crate::rules::mastermind::Clue;
use crate::rules::{Outcome, daily, link};

pub fn pick(pick: Pick) -> String {
    match pick {
        Pick::Daily => say!(logic.today),
        Pick::Graded(Grade::Easy) => say!(game.easy),
        Pick::Graded(Grade::Medium) => say!(game.medium),
        Pick::Graded(Grade::Hard) => say!(game.hard),
    }
}

/// Why the last answer was wrong, or else what to do. It is empty once the puzzle is over.
pub fn standing(game: &Logic) -> String {
    let Some(solving) = game.solving() else { return say!(logic.making) };
    match solving.breach() {
        _ if !solving.is_open() => String::new(),
        Some(Breach { answer, index, row }) => {
            let Clue { black, white } = row.guess.against(answer);
            let breach = say!(logic.breach, answer, row = index + 1, black, white);
            sentences(&[breach, say!(logic.tries_left, count = solving.tries_left())])
        }
        None => sentences(&[kind(game, solving), say!(logic.invitation)]),
    }
}

fn kind(game: &Logic, solving: &Solving) -> String {
    let (own, board) = (Pick::Graded(solving.riddle().grade), solving.riddle().board);
    match game.day() {
        Some(day) => say!(logic.daily, number = daily::number(day), grade = pick(own)),
        None if own != game.pick() => say!(logic.nearest, grade = pick(own)),
        None => say!(logic.on_board, board = board::description(board)),
    }
}

/// The headline of a finished puzzle.
pub fn headline(solving: &Solving) -> String {
    match (solving.outcome(), solving.misses()) {
        (Some(Outcome::Won), 0) => say!(logic.first_time),
        (Some(Outcome::Won), misses) => say!(logic.solved, tries = misses + 1),
        _ if solving.tries_left() > 0 => say!(game.gave_up),
        _ => say!(logic.out_of_tries),
    }
}

/// What follows the headline: the code, and the score.
pub fn facts(game: &Logic, solving: &Solving) -> String {
    let streak = game.record().streak;
    // Another puzzle may have been finished since, so only the streak as it stands is told.
    let score = score_change(Some(streak).filter(|it| it.current > 0), Some(Outcome::Won), false);
    sentences(&[say!(mastermind.code_was, code = solving.riddle().code), score])
}

/// The spoiler-free line of a finished daily, with a link to the page.
pub fn share(game: &Logic, site_url: &str) -> Option<String> {
    let (number, solving) =
        (daily::number(game.day()?), game.solving().filter(|it| !it.is_open())?);
    let line = match solving.outcome() {
        Some(Outcome::Won) => say!(logic.share_won, number, tries = solving.misses() + 1),
        _ => say!(logic.share_lost, number),
    };
    Some([line, link::on_site(site_url, Game::Logic.path())].join("\n"))
}
