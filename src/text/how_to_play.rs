//! How to play, a paragraph at a time. Every number comes from the rules themselves.

use super::{say, sentences, spoken, word};
use crate::play::logic::Solving;
use crate::play::word::new_round;
use crate::rules::daily;
use crate::rules::mastermind::{Board, Clue, Code, Codebreaker, Rows};
use crate::rules::word::{Level, Move, Round, Rules};

pub fn decrypt() -> Vec<String> {
    let [easy, medium, hard] = Level::ALL.map(Level::attempts);
    vec![
        say!(rules.decrypt),
        say!(rules.decrypt_more),
        say!(rules.levels, easy, medium, hard),
        say!(rules.par),
        say!(rules.skill),
    ]
}

/// Three moments of a round, each with what is said of it: a hit, a miss and the win.
pub fn pictured_round() -> Option<[(Round, String); 3]> {
    let secret = say!(rules.pictured_word);
    let mut round = new_round(Some(&secret), spoken(), Rules::decrypt(Level::default()))?;
    let keyboard = round.rules().keyboard();
    let letters = Vec::from_iter(secret.chars().filter_map(|it| keyboard.key(it)));
    let miss =
        ('a'..='z').rev().filter_map(|it| keyboard.key(it)).find(|it| !letters.contains(it))?;
    let mut after = |letter| {
        let event = round.play(Move::Letter(letter)).ok()?;
        Some((round.clone(), sentences(&[word::event(&round, event), word::attempts_left(&round)])))
    };
    let (hit, miss) = (after(*letters.get(1)?)?, after(miss)?);
    let (won, _) = letters.into_iter().filter_map(after).last()?;
    Some([hit, miss, (won, say!(rules.pictured_win))])
}

/// The score and hints, in every game.
pub fn score() -> Vec<String> {
    vec![say!(rules.score), say!(rules.stopping), say!(rules.hints)]
}

pub fn challenges() -> Vec<String> {
    vec![say!(rules.challenge), say!(rules.challenge_ranks)]
}

pub fn daily() -> Vec<String> {
    vec![say!(rules.daily, attempts = daily::LEVEL.attempts()), say!(rules.daily_streak)]
}

pub fn hangman() -> Vec<String> {
    vec![
        say!(rules.hangman, lives = Rules::HANGMAN.attempts()),
        say!(rules.whole_word),
        say!(rules.own_words),
    ]
}

pub fn logic() -> Vec<String> {
    vec![
        say!(rules.logic, tries = Solving::TRIES.count()),
        say!(rules.logic_kinds),
        say!(rules.grades),
    ]
}

/// It ends with [`worked_example`].
pub fn mastermind() -> Vec<String> {
    let [usual, longer] = Rows::ALL.map(Rows::count);
    let (code, guess) = worked_example();
    let Clue { black, white } = guess.against(code);
    let guesses = Codebreaker::most_guesses(Board::CLASSIC).unwrap_or_default();
    vec![
        say!(rules.breaker, usual, longer),
        say!(rules.colours),
        say!(rules.boards),
        say!(rules.code_verdict),
        say!(rules.maker, codes = Board::CLASSIC.count(), guesses),
        say!(rules.example, code, guess, black, white),
    ]
}

/// A code, and a guess at it.
pub fn worked_example() -> (Code, Code) {
    let code = |pegs| Board::CLASSIC.read(pegs).unwrap_or_default();
    (code("ROYG"), code("RGRB"))
}
