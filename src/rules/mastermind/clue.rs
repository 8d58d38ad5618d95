//! Scoring a guess against a code.

use super::Code;

/// The answer to a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clue {
    /// Right colours in their places.
    pub black: u8,
    /// Right colours elsewhere.
    pub white: u8,
}

impl Clue {
    /// The clue of a right guess.
    pub const SOLVED: Self = Self { black: Code::LENGTH as u8, white: 0 };

    /// The clue that `guess` earns against `code`.
    pub fn of(guess: Code, code: Code) -> Self {
        Packed::new(guess).score(Packed::new(code))
    }
}

/// A guess with its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The pegs played.
    pub guess: Code,
    /// Their answer.
    pub clue: Clue,
}

impl Row {
    /// Whether `code` would have given this clue.
    pub fn allows(self, code: Code) -> bool {
        Clue::of(self.guess, code) == self.clue
    }
}

/// The codes that fit every row.
pub fn possible_codes(rows: &[Row]) -> Vec<Code> {
    Code::all().filter(|&code| rows.iter().all(|row| row.allows(code))).collect()
}

/// A code as two bit sets, which makes scoring two population counts.
/// Minimax scores up to a million pairs for one hint.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    /// Six bits a place; the one for its colour is set.
    places: u32,
    /// Four bits a colour; as many are set as the code has pegs of it.
    counts: u32,
}

impl Packed {
    pub(super) fn new(code: Code) -> Self {
        let mut packed = Self { places: 0, counts: 0 };
        for peg in code.pegs() {
            packed.places = packed.places << 6 | 1 << peg.index();
            let so_far = packed.counts >> (4 * peg.index()) & 0xf;
            packed.counts |= (so_far + 1) << (4 * peg.index());
        }
        packed
    }

    // Size-optimised builds would otherwise make this a call in minimax's inner loop.
    #[inline(always)]
    pub(super) fn score(self, other: Self) -> Clue {
        let black = (self.places & other.places).count_ones() as u8;
        Clue { black, white: (self.counts & other.counts).count_ones() as u8 - black }
    }
}
