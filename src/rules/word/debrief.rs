//! Looks back at a round, to tell skill from luck.

use super::Round;
use super::solver::{Odds, Solver, solve};

/// One letter that was guessed, with what could be known just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The letter played.
    pub played: Odds,
    /// Whether it was in the word.
    pub hit: bool,
    /// The likeliest letter at that point.
    pub likeliest: Odds,
}

/// A round beside the solver's play of the same word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debrief {
    /// The player's letters, in order.
    pub steps: Vec<Step>,
    /// How the solver did.
    pub solver: Round,
}

impl Debrief {
    /// The debrief of a finished round whose word is one of `words`.
    pub fn of(round: &Round, words: &[&str]) -> Option<Self> {
        round.outcome().filter(|_| words.contains(&round.secret().as_str()))?;
        let mut solver = Solver::new(round, words);
        let mut steps = Vec::new();
        for letter in round.tried() {
            let places = round.places_of(letter);
            let (played, likeliest) = (solver.odds(letter), solver.likeliest()?);
            steps.push(Step { played, hit: places != 0, likeliest });
            solver.learn(letter, places);
        }
        Some(Self { steps, solver: solve(round, words) })
    }
}

/// A word's meaning, from the text of `data/words/meanings.txt`.
pub fn meaning<'a>(meanings: &'a str, word: &str) -> Option<&'a str> {
    meanings.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))
}
