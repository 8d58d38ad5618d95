//! Knuth's rule: play the guess whose worst clue leaves the fewest codes.

use super::Code;
use super::clue::Packed;

/// The minimax guess. Ties go to a code that is still possible, then to the first in order.
pub(super) fn best_guess(possible: &[Code]) -> Option<Code> {
    let packed = pack(possible);
    let mut best = None;
    let mut to_beat = usize::MAX;
    for guess in possible.iter().copied().chain(Code::all()) {
        let worst = largest_group(guess, &packed, to_beat);
        if worst < to_beat {
            (best, to_beat) = (Some(guess), worst);
        }
    }
    best.filter(|_| !possible.is_empty())
}

/// The most codes that can be left after `guess`.
pub(super) fn worst_case(guess: Code, possible: &[Code]) -> usize {
    largest_group(guess, &pack(possible), usize::MAX)
}

fn pack(codes: &[Code]) -> Vec<Packed> {
    codes.iter().map(|&code| Packed::new(code)).collect()
}

/// The most codes that share one clue. It stops counting on reaching `limit`.
fn largest_group(guess: Code, codes: &[Packed], limit: usize) -> usize {
    let guess = Packed::new(guess);
    let mut groups = [0; 25];
    let mut largest = 0;
    for &code in codes {
        let clue = guess.score(code);
        let group = &mut groups[(clue.black * 5 + clue.white) as usize];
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
    use crate::mastermind::Clue;

    /// Adds the codes to `found` by the number of guesses that each one takes.
    fn play_out(possible: Vec<Code>, depth: usize, found: &mut [usize; 5]) {
        let Some(guess) = best_guess(&possible) else { return };
        found[depth] += usize::from(possible.contains(&guess));
        for (black, white) in (0..4).flat_map(|black| (0..5).map(move |white| (black, white))) {
            let fits = |code: &Code| Clue::of(guess, *code) == Clue { black, white };
            play_out(possible.iter().copied().filter(fits).collect(), depth + 1, found);
        }
    }

    #[test]
    fn it_reproduces_knuths_counts() {
        let all: Vec<_> = Code::all().collect();
        assert_eq!(best_guess(&all).unwrap().to_string(), "RROO");
        let mut found = [0; 5];
        play_out(all, 0, &mut found);
        assert_eq!(found, [1, 6, 62, 533, 694]);
    }
}
