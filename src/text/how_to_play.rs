//! How to play, a paragraph at a time. Every number comes from the rules themselves.

use super::{say, sentences, spoken, word};
use crate::play::game::Game;
use crate::play::logic::Solving;
use crate::play::word::new_round;
use crate::rules::daily;
use crate::rules::mastermind::{Board, Clue, Code, Codebreaker, Rows};
use crate::rules::word::{Level, Move, Round, Rules};

pub fn of(game: Game) -> Vec<String> {
    match game {
        Game::Decrypt => decrypt(),
        Game::Daily => daily(),
        Game::Hangman => hangman(),
        Game::Mastermind => mastermind(),
        Game::Logic => logic(),
    }
}

pub fn decrypt() -> Vec<String> {
    let [easy, medium, hard] = Level::ALL.map(Level::attempts);
    vec![
        say!(decrypt.rules),
        say!(decrypt.rules_more),
        say!(decrypt.rules_levels, easy, medium, hard),
        say!(decrypt.rules_par),
        say!(decrypt.rules_skill),
    ]
}

/// Three moments of a round, each with what is said of it: a hit, a miss and the win.
pub fn pictured_round() -> Option<[(Round, String); 3]> {
    let secret = say!(decrypt.rules_pictured_word);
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
    Some([hit, miss, (won, say!(decrypt.rules_pictured_win))])
}

/// The score and hints, in every game.
pub fn score() -> Vec<String> {
    vec![say!(rules.score), say!(rules.stopping), say!(rules.hints)]
}

pub fn challenges() -> Vec<String> {
    vec![say!(rules.challenge), say!(rules.challenge_ranks)]
}

pub fn daily() -> Vec<String> {
    vec![say!(daily.rules, attempts = daily::LEVEL.attempts()), say!(daily.rules_streak)]
}

pub fn hangman() -> Vec<String> {
    vec![
        say!(hangman.rules, lives = Rules::HANGMAN.attempts()),
        say!(hangman.rules_whole_word),
        say!(hangman.rules_own_words),
    ]
}

pub fn logic() -> Vec<String> {
    vec![
        say!(logic.rules, tries = Solving::TRIES.count()),
        say!(logic.rules_kinds),
        say!(logic.rules_grades),
    ]
}

/// It ends with [`worked_example`].
pub fn mastermind() -> Vec<String> {
    let [usual, longer] = Rows::ALL.map(Rows::count);
    let (code, guess) = worked_example();
    let Clue { black, white } = guess.against(code);
    let guesses = Codebreaker::most_guesses(Board::CLASSIC).unwrap_or_default();
    vec![
        say!(mastermind.rules, usual, longer),
        say!(mastermind.rules_colours),
        say!(mastermind.rules_boards),
        say!(mastermind.rules_code_verdict),
        say!(mastermind.rules_maker, codes = Board::CLASSIC.count(), guesses),
        say!(mastermind.rules_example, code, guess, black, white),
    ]
}

/// A code, and a guess at it.
pub fn worked_example() -> (Code, Code) {
    let code = |pegs| Board::CLASSIC.read(pegs).unwrap_or_default();
    (code("ROYG"), code("RGRB"))
}
