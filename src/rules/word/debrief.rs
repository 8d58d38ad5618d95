//! Looks back at a round, to tell skill from luck.

use super::solver::{Odds, Solver, likeliest, solve};
use super::{Move, Round};
use crate::rules::Outcome;

/// One letter that was guessed, with what could be known just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The letter played.
    pub played: Odds,
    /// Whether it was in the word.
    pub hit: bool,
    /// The likeliest letter at that point.
    pub likeliest: Odds,
    /// How many words fitted after it.
    pub left: usize,
    /// Whether a hint came just before it.
    pub is_hinted: bool,
}

impl Step {
    /// Whether only one word fitted, which left nothing to choose.
    pub fn is_forced(self) -> bool {
        self.played.possible == 1
    }
}

/// A round beside the solver's play of the same word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debrief {
    /// How many words fitted before the first guess.
    pub start: usize,
    /// The player's letters, in order.
    pub steps: Vec<Step>,
    /// How the solver did.
    pub solver: Round,
    /// Whether it was won without hints, and with fewer misses than the solver's.
    pub is_under_par: bool,
}

impl Debrief {
    /// The debrief of a finished round whose word is one of `words`.
    pub fn of(round: &Round, words: &[&str]) -> Option<Self> {
        let outcome = round.outcome().filter(|_| words.contains(&round.secret().as_str()))?;
        let mut player = Solver::new(round, words);
        let (start, mut steps, mut is_hinted) = (player.candidates().len(), Vec::new(), false);
        for played in round.moves() {
            if let Move::Letter(letter) = *played {
                let (odds, places) = (player.odds(), round.places_of(letter));
                let likeliest = likeliest(&odds)?;
                let own = odds.into_iter().find(|odds| odds.letter == letter);
                let played = own.unwrap_or(Odds { letter, with_letter: 0, ..likeliest });
                player.learn(letter, places);
                let left = player.candidates().len();
                steps.push(Step { played, hit: places != 0, likeliest, left, is_hinted });
            }
            is_hinted = *played == Move::Hint;
        }
        let solver = solve(round, words);
        let is_under_par = outcome == Outcome::Won
            && !round.was_hinted()
            && round.misses().len() < solver.misses().len();
        Some(Self { start, steps, solver, is_under_par })
    }

    /// The solver's misses.
    pub fn par(&self) -> usize {
        self.solver.misses().len()
    }

    /// From 0 to 100: the mean of each letter's chance as a share of the likeliest letter's. Whether
    /// it hit plays no part. Hinted and forced guesses are left out, which may leave none.
    pub fn skill(&self) -> Option<u8> {
        /// Fine enough that only the last rounding shows.
        const WHOLE: usize = 100_000;
        let (mut sum, mut count) = (0, 0);
        for step in self.steps.iter().filter(|step| !step.is_hinted && !step.is_forced()) {
            sum += WHOLE * step.played.with_letter / step.likeliest.with_letter;
            count += 1;
        }
        Some((((100 * sum).checked_div(count)? + WHOLE / 2) / WHOLE) as u8)
    }

    /// The index of the miss that fell furthest short of the likeliest letter, if any fell short.
    pub fn costliest_miss(&self) -> Option<usize> {
        let shortfall = |Step { played, likeliest, .. }: &Step| {
            (10_000 * (likeliest.with_letter - played.with_letter)).div_ceil(played.possible)
        };
        let misses = self.steps.iter().enumerate().filter(|(_, it)| !it.hit && !it.is_forced());
        let (index, worst) = misses.rev().max_by_key(|(_, step)| shortfall(step))?;
        (shortfall(worst) > 0).then_some(index)
    }
}

/// A word's meaning, from the text of its language's [`MEANINGS`](super::lexicon::MEANINGS).
pub fn meaning<'a>(meanings: &'a str, word: &str) -> Option<&'a str> {
    meanings.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))
}
