//! Looks one guess ahead, within a fixed amount of work.
//!
//! Every guess is tried on every code where that is affordable, as it always is on Classic. Elsewhere
//! a seeded sample of each picks a few finalists, so the answer is the same on every machine.

use super::{Code, Position, Split};
use crate::rules::random::Generator;

/// The most pairs to score.
const BUDGET: usize = 2_000_000;
/// What weighing one guess costs besides its pairs.
const OVERHEAD: usize = 150;
const SAMPLED_CODES: usize = 400;
const FINALISTS: usize = 6;
/// No guess has more different clues.
const MOST_CLUES: usize = 20;

/// What to keep low: one of [`Split`]'s figures.
pub type Cost = fn(&Split) -> u64;

/// Ties go to a code that is still possible, and then to the first in order.
pub fn best_guess(position: &Position, cost: Cost) -> Option<Code> {
    let Position { board, possible, .. } = position;
    let rank = |guess: Code, codes: &[Code]| {
        let split = Split::of(guess, codes);
        (cost(&split), !split.may_win(), guess)
    };
    if let perfect @ Some(_) = perfect_guess(possible) {
        return perfect;
    }
    possible.first()?;
    let finalists = match board.count() <= affordable(possible) {
        true => board.codes(),
        false => {
            let chance = &mut Generator::new(possible.len() as u64);
            let codes = sample(possible, SAMPLED_CODES, chance);
            let mut guesses = sample(possible, affordable(&codes) / 4, chance);
            guesses.resize_with(affordable(&codes) / 2, || board.any_code(chance));
            let mut ranks = Vec::from_iter(guesses.into_iter().map(|guess| rank(guess, &codes)));
            ranks.sort_unstable();
            ranks.into_iter().take(FINALISTS).map(|(.., guess)| guess).collect()
        }
    };
    finalists.into_iter().map(|guess| rank(guess, possible)).min().map(|(.., guess)| guess)
}

/// The first of the codes that tells all the others apart, which no guess can beat.
pub fn perfect_guess(codes: &[Code]) -> Option<Code> {
    let few = if codes.len() <= MOST_CLUES { codes } else { &[] };
    few.iter().copied().find(|&guess| Split::of(guess, codes).worst() == 1)
}

/// How many guesses may be tried on these codes.
fn affordable(codes: &[Code]) -> usize {
    BUDGET / (codes.len() + OVERHEAD)
}

fn sample(codes: &[Code], most: usize, chance: &mut Generator) -> Vec<Code> {
    match codes.len() <= most {
        true => codes.to_vec(),
        false => (0..most).map(|_| codes[chance.below(codes.len())]).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::mastermind::Board;

    /// Adds the codes to `found` by the number of guesses that each one takes.
    fn play_out(position: &Position, found: &mut [usize; 5]) {
        for next in position.after(best_guess(position, Split::worst).unwrap()) {
            if next.is_won() { found[position.rows.len()] += 1 } else { play_out(&next, found) }
        }
    }

    #[test]
    fn minimax_reproduces_knuths_counts() {
        let (start, mut found) = (Position::new(Board::CLASSIC, &[]), [0; 5]);
        assert_eq!(best_guess(&start, Split::worst).unwrap().to_string(), "RROO");
        play_out(&start, &mut found);
        assert_eq!(found, [1, 6, 62, 533, 694]);
    }
}
