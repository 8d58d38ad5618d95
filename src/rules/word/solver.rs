//! A player that knows the list but not the word.
//!
//! It learns only what a player sees: the word's shape, and where each guessed letter showed.

use super::{Letter, Move, Round, Tile};

/// A letter, and the evidence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The letter.
    pub letter: Letter,
    /// How many of the words still possible have it.
    pub with_letter: usize,
    /// How many words are still possible.
    pub possible: usize,
}

pub(super) struct Solver<'a> {
    candidates: Vec<&'a str>,
    /// One bit for each of A to Z.
    tried: u32,
}

impl<'a> Solver<'a> {
    /// A solver at the start of `round`, for a list of lower-case ASCII words.
    pub(super) fn new(round: &Round, words: &[&'a str]) -> Self {
        let shape = round.tiles();
        let fits = |(byte, tile): (u8, &Tile)| match tile {
            Tile::Given(text) => text.as_bytes() == [byte],
            _ => byte.is_ascii_lowercase(),
        };
        let mut candidates = words.to_vec();
        candidates.retain(|word| word.len() == shape.len() && word.bytes().zip(&shape).all(fits));
        Self { candidates, tried: 0 }
    }

    /// A solver that has seen where some of a round's letters showed.
    pub(super) fn after(round: &Round, words: &[&'a str], letters: &[Letter]) -> Self {
        let mut solver = Self::new(round, words);
        letters.iter().for_each(|&letter| solver.learn(letter, round.places_of(letter)));
        solver
    }

    pub(super) fn learn(&mut self, letter: Letter, places: u64) {
        let guess = letter.as_char().to_ascii_lowercase();
        let shows = |places, byte| places << 1 | u64::from(char::from(byte) == guess);
        self.candidates.retain(|word| word.bytes().rfold(0, shows) == places);
        self.tried |= bit(guess);
    }

    /// The words that fit what it has learnt.
    pub(super) fn candidates(&self) -> &[&'a str] {
        &self.candidates
    }

    /// The odds of each untried letter that some candidate has, from A to Z.
    pub(super) fn odds(&self) -> Vec<Odds> {
        let mut counts = [0; 26];
        for word in &self.candidates {
            let mut letters =
                word.bytes().fold(0, |set, byte| set | bit(byte.into())) & !self.tried;
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        let possible = self.candidates.len();
        let odds = |(key, with_letter)| Odds { letter: Letter(key), with_letter, possible };
        (b'A'..).map(char::from).zip(counts).filter(|(_, count)| *count > 0).map(odds).collect()
    }
}

/// The letter that most candidates have; in a tie, the first in the alphabet.
pub(super) fn likeliest(odds: &[Odds]) -> Option<Odds> {
    odds.iter().rev().max_by_key(|odds| odds.with_letter).copied()
}

fn bit(guess: char) -> u32 {
    if guess.is_ascii_lowercase() { 1 << (guess as u8 - b'a') } else { 0 }
}

/// The solver's next letter in an open round, if the word is one of `words`.
pub fn hint(round: &Round, words: &[&str]) -> Option<Odds> {
    if round.outcome().is_some() || !words.contains(&round.secret().as_str()) {
        return None;
    }
    likeliest(&Solver::after(round, words, &round.tried()).odds())
}

/// The same word under the same rules, as the solver plays it from the start.
pub fn solve(round: &Round, words: &[&str]) -> Round {
    let mut replay = Round::new(round.secret().clone(), round.rules());
    let mut solver = Solver::new(&replay, words);
    while let Some(Odds { letter, .. }) = likeliest(&solver.odds())
        && replay.play(Move::Letter(letter)).is_ok()
    {
        solver.learn(letter, replay.places_of(letter));
    }
    replay
}
