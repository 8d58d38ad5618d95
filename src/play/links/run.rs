//! One pass through a list.

use crate::rules::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListRun {
    /// The entries to play, as indexes into the list.
    pub(super) order: Vec<u16>,
    /// How each of them went, so far.
    pub(super) results: Vec<Outcome>,
    /// If it replays missed words, those that the pass through the whole list missed.
    pub(super) first_missed: Vec<u16>,
}

impl ListRun {
    /// How many words it has.
    pub fn total(&self) -> usize {
        self.order.len()
    }

    /// How many of them are finished.
    pub fn finished(&self) -> usize {
        self.results.len()
    }

    pub fn is_complete(&self) -> bool {
        self.finished() >= self.total()
    }

    /// Whether it replays the words that an earlier pass missed.
    pub fn is_replay(&self) -> bool {
        !self.first_missed.is_empty()
    }

    /// Whether the pass through the whole list is over.
    pub fn has_been_through(&self) -> bool {
        self.is_complete() || self.is_replay()
    }

    /// The words that the pass through the whole list missed.
    pub fn first_missed(&self) -> Vec<u16> {
        if self.is_replay() { self.first_missed.clone() } else { self.missed() }
    }

    /// For each of a list's `count` words, 1 if that pass missed it, or else 0.
    pub fn first_misses(&self, count: usize) -> Vec<u8> {
        let missed = self.first_missed();
        (0..count as u16).map(|word| missed.contains(&word).into()).collect()
    }

    /// The words that were lost, as indexes into the list.
    pub fn missed(&self) -> Vec<u16> {
        let played = self.order.iter().zip(&self.results);
        played.filter(|(_, outcome)| **outcome == Outcome::Lost).map(|(index, _)| *index).collect()
    }
}
