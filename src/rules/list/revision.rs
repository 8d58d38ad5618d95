//! What an edit did to a list's words: which stayed, which were corrected, and which are new.

use std::collections::BTreeMap;

/// With more pairs of a lost word and a new one than this, the edit is no matter of typos.
const MOST_PAIRS: usize = 10_000;

pub struct Revision {
    /// For each new word, its place among the old ones.
    origins: Vec<Option<usize>>,
    /// The places of the new words that correct an old one.
    corrected: Vec<usize>,
    old_count: usize,
}

impl Revision {
    /// A new word corrects a lost one that is a slip away, unless it is among those set `apart`.
    pub fn between(old: &[&str], new: &[&str], apart: &[String]) -> Self {
        let mut lost = BTreeMap::from_iter(old.iter().copied().zip(0..));
        let mut origins = Vec::from_iter(new.iter().map(|word| lost.remove(word)));
        let is_added = |&place: &usize| {
            origins[place].is_none() && !apart.iter().any(|word| word == new[place])
        };
        let added = Vec::from_iter((0..new.len()).filter(is_added));

        let mut slips = Vec::new();
        if lost.len() * added.len() <= MOST_PAIRS {
            for (&word, &place) in lost.keys().flat_map(|it| added.iter().map(move |at| (it, at))) {
                slips.extend(slips_between(word, new[place]).map(|count| (count, place, word)));
            }
        }
        slips.sort_unstable();
        let mut corrected = Vec::new();
        for (_, place, word) in slips {
            if origins[place].is_none() && lost.contains_key(word) {
                origins[place] = lost.remove(word);
                corrected.push(place);
            }
        }
        Self { origins, corrected, old_count: old.len() }
    }

    /// The place among the old words of the new one at `place`.
    pub fn origin(&self, place: usize) -> Option<usize> {
        self.origins[place]
    }

    /// The old place and the new place of each corrected word.
    pub fn corrections(&self) -> impl Iterator<Item = (usize, usize)> {
        self.corrected.iter().filter_map(|&place| Some((self.origin(place)?, place)))
    }

    /// Whether so few words stay that this is likelier another list. Next week's words may each be a
    /// slip from this week's, as `bat` is from `cat`, so corrections alone do not settle it.
    pub fn changes_most(&self) -> bool {
        let staying = self.origins.iter().flatten().count();
        2 * staying <= self.old_count || 2 * (staying - self.corrected.len()) < self.old_count
    }
}

/// How many letters were added, dropped, changed or swapped, if that is one in three at most.
fn slips_between(one: &str, other: &str) -> Option<usize> {
    let allowed = (one.chars().count() / 3).max(1);
    let count = strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase());
    (count <= allowed).then_some(count)
}
