//! Knuth's rule: play the guess whose worst clue leaves the fewest codes.

use std::cmp::Reverse;

use super::clue::Packed;
use super::{Code, Colour, Row};

/// The minimax guess, given the codes that fit the rows.
/// Ties go to a code that is still possible, then to the first in order.
pub(super) fn best_guess(rows: &[Row], possible: &[Code]) -> Option<Code> {
    let packed = pack(possible);
    let played = rows.iter().flat_map(|row| row.guess.pegs()).fold(0, |set, peg| set | bit(peg));
    let guesses = possible.iter().copied().chain(Code::all());
    let mut best = None;
    let mut to_beat = usize::MAX;
    for guess in guesses.filter(|&guess| is_first_of_its_kind(guess, played)) {
        let worst = largest_group(guess, &packed, to_beat);
        if worst < to_beat {
            (best, to_beat) = (Some(guess), worst);
        }
    }
    best.filter(|_| !possible.is_empty())
}

/// The best guess when one more may follow it. That one finds a code for each clue that this can
/// earn, so the best has the most different clues. Ties go as in [`best_guess`].
pub(super) fn best_of_two(possible: &[Code]) -> Option<Code> {
    let packed = pack(possible);
    let different_clues = |guess: &Code| {
        let guess = Packed::new(*guess);
        packed.iter().fold(0u32, |seen, &code| seen | 1 << group_of(guess, code)).count_ones()
    };
    let guesses = possible.iter().copied().chain(Code::all());
    guesses.min_by_key(|guess| Reverse(different_clues(guess))).filter(|_| !possible.is_empty())
}

/// Unplayed colours are interchangeable, so only guesses that bring them in, in order, need a look.
fn is_first_of_its_kind(guess: Code, mut played: u8) -> bool {
    guess.pegs().into_iter().all(|peg| {
        let earlier_colours = bit(peg) - 1;
        let is_due = played & bit(peg) != 0 || played & earlier_colours == earlier_colours;
        played |= bit(peg);
        is_due
    })
}

fn bit(colour: Colour) -> u8 {
    1 << colour.index()
}

/// The most codes that can be left after `guess`.
pub(super) fn worst_case(guess: Code, possible: &[Code]) -> usize {
    largest_group(guess, &pack(possible), usize::MAX)
}

fn pack(codes: &[Code]) -> Vec<Packed> {
    codes.iter().map(|&code| Packed::new(code)).collect()
}

/// A number below 25 for each clue.
#[inline(always)]
fn group_of(guess: Packed, code: Packed) -> usize {
    let clue = guess.score(code);
    (clue.black * 5 + clue.white).into()
}

/// The most codes that share one clue. It stops counting on reaching `limit`.
fn largest_group(guess: Code, codes: &[Packed], limit: usize) -> usize {
    let guess = Packed::new(guess);
    let mut groups = [0; 25];
    let mut largest = 0;
    for &code in codes {
        let group = &mut groups[group_of(guess, code)];
        *group += 1;
        if *group > largest {
            largest = *group;
            if largest == limit {
                break;
            }
        }
    }
    largest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::mastermind::{Clue, possible_codes};

    fn best_guess(rows: &[Row]) -> Option<Code> {
        super::best_guess(rows, &possible_codes(rows))
    }

    /// Adds the codes to `found` by the number of guesses that each one takes.
    fn play_out(rows: &[Row], found: &mut [usize; 5]) {
        let Some(guess) = best_guess(rows) else { return };
        found[rows.len()] += usize::from(rows.iter().all(|row| row.allows(guess)));
        for (black, white) in (0..4).flat_map(|black| (0..5).map(move |white| (black, white))) {
            play_out(&[rows, &[Row { guess, clue: Clue { black, white } }]].concat(), found);
        }
    }

    #[test]
    fn skipping_twins_never_changes_the_guess() {
        for (guess, code) in
            [("RRRR", "OYGB"), ("VVGG", "GROY"), ("BOBV", "OOOR"), ("YGBV", "RRYG")]
        {
            let (guess, code) = (guess.parse().unwrap(), code.parse().unwrap());
            let rows = [Row { guess, clue: Clue::of(guess, code) }];
            let possible = possible_codes(&rows);
            let every = possible.iter().copied().chain(Code::all());
            assert_eq!(best_guess(&rows), every.min_by_key(|&guess| worst_case(guess, &possible)));
        }
    }

    #[test]
    fn it_reproduces_knuths_counts() {
        assert_eq!(best_guess(&[]).unwrap().to_string(), "RROO");
        let mut found = [0; 5];
        play_out(&[], &mut found);
        assert_eq!(found, [1, 6, 62, 533, 694]);
    }
}
