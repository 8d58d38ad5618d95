//! Mastermind.

use super::game::score_change;
use super::{say, sentences};
use crate::play::record::Streak;
use crate::rules::Outcome;
use crate::rules::mastermind::{Clue, Code, CodeError, Colour, Hint, MakerRound, Round, Standing};

pub fn colour(colour: Colour) -> String {
    match colour.letter() {
        'R' => say!(mastermind.red),
        'O' => say!(mastermind.orange),
        'Y' => say!(mastermind.yellow),
        'G' => say!(mastermind.green),
        'B' => say!(mastermind.blue),
        _ => say!(mastermind.violet),
    }
}

/// A clue by its pegs.
pub fn pegs(Clue { black, white }: Clue) -> String {
    say!(mastermind.pegs, black, white)
}

/// Why typed text is not a code.
pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::NotAColour => say!(mastermind.not_a_colour),
        CodeError::WrongLength(given) => {
            say!(mastermind.wrong_length, needed = Code::LENGTH, given)
        }
    }
}

/// The warning that the row at `index` rules a guess out.
pub fn warning(index: usize) -> String {
    say!(mastermind.ruled_out, row = index + 1)
}

/// The codebreaker's guess, and why.
pub fn hint(hint: Hint) -> String {
    let Hint { guess, possible, worst_case: worst, .. } = hint;
    match possible {
        1 => say!(mastermind.hint_only, guess),
        _ if hint.is_last => say!(mastermind.hint_last, guess, possible),
        _ if hint.may_win => say!(mastermind.hint, guess, possible, worst),
        _ => say!(mastermind.hint_probe, guess, possible, worst),
    }
}

/// The headline of a finished round.
pub fn headline(round: &Round) -> String {
    match round.outcome() {
        Some(Outcome::Won) => say!(mastermind.cracked, rows = round.rows().len()),
        _ if round.rows_left() > 0 => say!(game.gave_up),
        _ => say!(mastermind.out_of_rows),
    }
}

/// What follows the headline: the code, and the score.
pub fn facts(round: &Round, streak: Option<Streak>) -> String {
    let score = score_change(streak, round.outcome(), round.was_hinted());
    sentences(&[say!(mastermind.code_was, code = round.secret()), score])
}

/// The headline and the facts.
pub fn result(round: &Round, streak: Option<Streak>) -> String {
    sentences(&[headline(round), facts(round, streak)])
}

/// A clue as four marks: `●` for black, `○` for white.
pub fn marks(clue: Clue) -> String {
    let mark = |at: u8| {
        if at < clue.black {
            '●'
        } else if at < clue.black + clue.white {
            '○'
        } else {
            '·'
        }
    };
    (0..Code::LENGTH as u8).map(mark).collect()
}

/// Where the codebreaker stands.
pub fn standing(round: &MakerRound) -> String {
    let played = round.rows().len();
    match round.standing() {
        Standing::Asking(guess) => {
            say!(
                mastermind.asking,
                number = played + 1,
                guess,
                codes = round.possible_before(played)
            )
        }
        Standing::Solved(code) => say!(mastermind.solved, code, guesses = played),
        Standing::Conflict => say!(mastermind.conflict),
    }
}

/// Names the mis-scored rows, given the real code.
pub fn mistakes(round: &MakerRound, code: Code) -> String {
    let mistake = |(index, Clue { black, white }): (usize, Clue)| {
        say!(mastermind.mistake, code, row = index + 1, black, white)
    };
    sentences(&Vec::from_iter(round.mistakes(code).into_iter().map(mistake)))
}
