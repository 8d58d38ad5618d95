//! A player that knows the list but not the word.
//!
//! It learns only what a player sees: the word's shape, and where each guessed letter showed.

use std::cmp::Reverse;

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
    /// The letters of the list, as they first come in it.
    keys: Vec<Letter>,
    /// Each candidate, and where its spelling starts in `spellings`.
    candidates: Vec<(&'a str, usize)>,
    /// For each tile of each candidate, its index in `keys`, or [`GIVEN`].
    spellings: Vec<u8>,
    tiles: usize,
    tried: Vec<Letter>,
}

const GIVEN: u8 = u8::MAX;

impl<'a> Solver<'a> {
    /// A solver at the start of `round`.
    pub(super) fn new(round: &Round, words: &[&'a str]) -> Self {
        let (shape, language) = (round.tiles(), round.language());
        let (mut keys, mut candidates, mut spellings) = (Vec::new(), Vec::new(), Vec::new());
        for word in words {
            let (start, mut tiles, mut fits) = (spellings.len(), shape.iter(), true);
            for character in word.chars() {
                let mut is_given = true;
                for letter in Letter::all_in(character, language) {
                    fits &= !matches!(tiles.next(), None | Some(Tile::Given(_)));
                    spellings.push(index_of(letter, &mut keys));
                    is_given = false;
                }
                if is_given {
                    fits &= matches!(tiles.next(), Some(Tile::Given(text)) if text.chars().eq([character]));
                    spellings.push(GIVEN);
                }
            }
            if fits && tiles.next().is_none() {
                candidates.push((*word, start));
            }
        }
        Self { keys, candidates, spellings, tiles: shape.len(), tried: Vec::new() }
    }

    /// A solver that has seen where some of a round's letters showed.
    pub(super) fn after(round: &Round, words: &[&'a str], letters: &[Letter]) -> Self {
        let mut solver = Self::new(round, words);
        letters.iter().for_each(|&letter| solver.learn(letter, round.places_of(letter)));
        solver
    }

    pub(super) fn learn(&mut self, letter: Letter, places: u64) {
        let shows = |places, &key: &u8| {
            places << 1 | u64::from(self.keys.get(usize::from(key)) == Some(&letter))
        };
        let spelling = |start: usize| &self.spellings[start..start + self.tiles];
        self.candidates.retain(|&(_, start)| spelling(start).iter().rfold(0, shows) == places);
        self.tried.push(letter);
    }

    /// The words that fit what it has learnt.
    pub(super) fn candidates(&self) -> impl ExactSizeIterator<Item = &'a str> {
        self.candidates.iter().map(|&(word, _)| word)
    }

    /// The odds of each untried letter that some candidate has.
    pub(super) fn odds(&self) -> Vec<Odds> {
        let possible = self.candidates.len();
        let mut odds = Vec::from_iter(self.keys.iter().map(|&letter| Odds {
            letter,
            with_letter: 0,
            possible,
        }));
        for &(_, start) in &self.candidates {
            let spelling = &self.spellings[start..start + self.tiles];
            for (place, key) in spelling.iter().enumerate() {
                if let Some(odds) = odds.get_mut(usize::from(*key)) {
                    odds.with_letter +=
                        usize::from(spelling[..place].iter().all(|earlier| earlier != key));
                }
            }
        }
        odds.retain(|odds| odds.with_letter > 0 && !self.tried.contains(&odds.letter));
        odds
    }
}

fn index_of(letter: Letter, keys: &mut Vec<Letter>) -> u8 {
    let known = keys.iter().position(|key| *key == letter);
    known.unwrap_or_else(|| {
        keys.push(letter);
        keys.len() - 1
    }) as u8
}

/// The letter that most candidates have; in a tie, the first in the alphabet.
pub(super) fn likeliest(odds: &[Odds]) -> Option<Odds> {
    odds.iter().max_by_key(|odds| (odds.with_letter, Reverse(odds.letter.0))).copied()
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
