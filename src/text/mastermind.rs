//! Sentences for Mastermind.

use super::{count, score_change, sentences, series};
use crate::play::Streak;
use crate::rules::Outcome;
use crate::rules::mastermind::{Clue, Code, CodeError, Hint, MakerRound, Round, Standing};

/// Said before the first guess.
pub const INVITATION: &str = "Break the code: four pegs, repeats allowed.";
/// Said before the computer breaks a code.
pub const MAKER_INVITATION: &str =
    "Enter a code and watch it fall, or keep it in your head and score each guess.";
/// Says how a clue is typed.
pub const CLUE_FORMAT: &str = "Type two digits from 0 to 4: the black pegs, then the white.";
/// The question before dropping a round that the player is scoring.
pub const STOP_SCORING: &str = "Stop? The clues that you have given are dropped.";
/// Said of a clue that no code gives.
pub const IMPOSSIBLE_CLUE: &str = "No code gives that clue to this guess. Check it again.";

/// A clue in words.
pub fn clue(clue: Clue) -> String {
    format!("{} in place, {} misplaced", clue.black, clue.white)
}

/// A clue by its pegs.
pub fn pegs(clue: Clue) -> String {
    format!("{} black, {} white", clue.black, clue.white)
}

/// Why typed text is not a code.
pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::NotAColour => "The colours are R, O, Y, G, B and V, or 1 to 6.".into(),
        CodeError::WrongLength(pegs) => format!("A code has {} pegs, not {pegs}.", Code::LENGTH),
    }
}

/// `7 rows left.`
pub fn rows_left(round: &Round) -> String {
    count(round.rows_left().into(), "row") + " left."
}

/// The aid's warning about the row at `index`.
pub fn contradiction(index: usize) -> String {
    format!("Row {}'s clue rules this out. Guess again to play it anyway.", index + 1)
}

/// The codebreaker's guess, and why.
pub fn hint(hint: Hint) -> String {
    let Hint { guess, possible, worst_case, .. } = hint;
    let codes = count(possible, "code");
    match possible {
        1 => format!("Try {guess}: it is the only code that fits."),
        _ if hint.is_last => format!("Try {guess}: it is one of the {codes} that fit."),
        _ if hint.may_win => format!("Try {guess}: of {codes} it leaves {worst_case} at most."),
        _ => format!("Try {guess} for its clue: of {codes} it leaves {worst_case} at most."),
    }
}

/// The headline of a finished round.
pub fn verdict(round: &Round) -> String {
    match round.outcome() {
        Some(Outcome::Won) => format!("Cracked in {}!", count(round.rows().len(), "row")),
        _ if round.rows_left() > 0 => "You gave up.".into(),
        _ => "Out of rows.".into(),
    }
}

/// What follows the headline: the code, and the score.
pub fn facts(round: &Round, streak: Option<Streak>) -> String {
    let score = score_change(streak, round.outcome(), round.was_hinted());
    sentences(&[&format!("The code was {}.", round.secret()), &score])
}

/// The headline and the facts.
pub fn result(round: &Round, streak: Option<Streak>) -> String {
    sentences(&[&verdict(round), &facts(round, streak)])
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

/// `1,296 codes possible`
pub fn possible(codes: usize) -> String {
    count(codes, "code") + " possible"
}

/// Where the codebreaker stands.
pub fn standing(round: &MakerRound) -> String {
    let played = round.rows().len();
    match round.standing() {
        Standing::Asking(guess) => {
            format!(
                "Guess {} is {guess}, with {}.",
                played + 1,
                possible(round.possible_before(played))
            )
        }
        Standing::Solved(code) => {
            format!("Your code is {code}: cracked in {}.", count(played, "guess"))
        }
        Standing::Conflict => {
            "These clues conflict. Undo, or enter your code to find the slip.".into()
        }
    }
}

/// Names the mis-scored rows, given the real code.
pub fn mistakes(round: &MakerRound, code: Code) -> String {
    let mistake =
        |&(index, right): &(usize, Clue)| format!("row {} should be {}", index + 1, pegs(right));
    let rows: Vec<String> = round.mistakes(code).iter().map(mistake).collect();
    format!("For {code}, {}.", series(&rows))
}
