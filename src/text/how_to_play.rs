//! How to play, a paragraph at a time. Every number comes from the rules themselves.

use super::{code, number};
use crate::rules::daily;
use crate::rules::mastermind::{BoardSize, Clue, Code, Colour, MAX_GUESSES};
use crate::rules::word::{Level, Rules};

/// Decrypt's rules.
pub fn decrypt() -> Vec<String> {
    let [easy, medium, hard] = Level::ALL.map(Level::attempts);
    vec![
        "Guess the hidden five-letter word, one letter at a time. A right letter shows in every place it has. A wrong one costs an attempt and joins the used letters. Nothing else costs an attempt.".into(),
        format!("Easy gives {easy} attempts and the commonest words, Medium {medium} and Hard {hard}. Every word dealt can be won within its attempts, and none repeats until its level has used them all."),
    ]
}

/// The score and hints, in every game.
pub fn score() -> Vec<String> {
    vec![
        "Each game's score is a streak: a win adds one, and a loss takes it back to zero. Your best is kept. Stopping is free before your first guess, and a loss after it.".into(),
        "A hint shows the solver's next move, without a look at the secret. A win with hints keeps your streak but does not raise it.".into(),
    ]
}

/// The daily's rules.
pub fn daily() -> Vec<String> {
    vec![format!(
        "One word a day with {} attempts, the same for everyone on the same date. A round belongs to the day it began on. Its streak counts wins on consecutive days.",
        daily::LEVEL.attempts()
    )]
}

/// Hangman's rules.
pub fn hangman() -> Vec<String> {
    vec![
        format!("Find a word or phrase from a category with {} lives. Each wrong letter costs one and adds to the picture. After each right letter you may guess the whole word, once; a wrong guess costs nothing.", Rules::HANGMAN.attempts()),
        "With your own words, spaces, digits and punctuation are shown from the start, and E finds é. Skip counts a word as missed. A list or a shared puzzle never touches your streaks.".into(),
    ]
}

/// Mastermind's rules, ending with [`worked_example`].
pub fn mastermind() -> Vec<String> {
    let [usual, longer] = BoardSize::ALL.map(BoardSize::count);
    let (code, guess) = worked_example();
    vec![
        format!(
            "Break a code of four pegs in {usual} rows, or {longer}. The colours are R, O, Y, G, B and V, or 1 to 6, and may repeat. Each guess earns a black peg for a right colour in its place, and a white one for a right colour elsewhere. Warnings, if on, point out a guess that a clue has ruled out."
        ),
        format!(
            "Or make the code: enter it and watch, or keep it in your head and score each guess. The computer sees only the clues, and breaks any of the {} codes within {MAX_GUESSES} guesses.",
            number(Code::COUNT)
        ),
        format!(
            "Against the code {code}, the guess {guess} earns {}: the first R is in place, G is misplaced, and the second R has no peg left to match.",
            code::pegs(Clue::of(guess, code))
        ),
    ]
}

/// A code, and a guess at it.
pub fn worked_example() -> (Code, Code) {
    let [red, orange, yellow, green, blue, _] = Colour::ALL;
    (Code::new([red, orange, yellow, green]), Code::new([red, green, red, blue]))
}
