//! Deals the words of a list without repeats.
//!
//! The order is that of each word's hash under a seed, and the deck remembers only the last word
//! dealt. So it takes a few bytes, and keeps its place when a release adds or removes words.

use serde_json::{Value, json};

use crate::play::Shuffle;
use crate::play::save::{read, stored_as};
use crate::rules::random::hash;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    seed: u32,
    /// Empty before the first deal.
    last: String,
}

// A deck that cannot be read is shuffled anew, which loses nothing.
stored_as!(Deck, Value, |deck| json!([deck.seed, deck.last]), |stored| {
    Some(read(&stored).map(|(seed, last)| Deck { seed, last }).unwrap_or_default())
});

impl Deck {
    pub fn deal<'a>(&mut self, words: &[&'a str], shuffle: Shuffle) -> Option<&'a str> {
        match shuffle {
            Shuffle::Random(seed) => self.next(words, seed),
            Shuffle::Fixed(seed, index) => {
                let mut own = Self::default();
                (0..=index).map(|_| own.next(words, seed)).last()?
            }
        }
    }

    fn next<'a>(&mut self, words: &[&'a str], fresh_seed: u32) -> Option<&'a str> {
        let continued = (!self.last.is_empty()).then(|| after(words, self.seed, Some(&self.last)));
        let word = continued.flatten().or_else(|| self.reshuffle(words, fresh_seed))?;
        self.last = word.to_owned();
        Some(word)
    }

    /// Starts a new order, which does not open with the word that closed the last.
    fn reshuffle<'a>(&mut self, words: &[&'a str], seed: u32) -> Option<&'a str> {
        self.seed = seed;
        while words.len() > 1 && after(words, self.seed, None) == Some(&self.last) {
            self.seed = self.seed.wrapping_add(1);
        }
        after(words, self.seed, None)
    }
}

fn after<'a>(words: &[&'a str], seed: u32, last: Option<&str>) -> Option<&'a str> {
    let rank = |word: &str| hash(seed.into(), word.as_bytes());
    let passed = last.map(rank);
    let ranked = words.iter().map(|&word| (rank(word), word));
    ranked
        .filter(|(rank, _)| Some(*rank) > passed)
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, word)| word)
}
