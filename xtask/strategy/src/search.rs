//! Searches for the strategy with the fewest guesses over all codes, within a limit on each.
//!
//! Branch and bound: a guess is dropped once a lower bound on its total reaches the best so far. Of
//! guesses that split a position in the same way, only one is tried. Without a width, that is exact.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use decrypt::tooling::mastermind::{Board, Clue, Code, Split, perfect_guess};

use crate::symmetry::Symmetries;

/// Far above any total, and far from overflowing.
pub const NO_LIMIT: u32 = u32::MAX / 4;
/// How many guesses a position may try in all, while none has kept within the guesses left.
const PATIENCE: usize = 30;

pub struct Node {
    pub codes: Vec<Code>,
    guesses_left: usize,
    symmetries: Rc<Symmetries>,
}

impl Node {
    pub fn start(board: Board, guesses_left: usize) -> Self {
        let symmetries = Symmetries::at_start(board.pegs()).into();
        Self { codes: board.codes(), guesses_left, symmetries }
    }

    /// The position that each clue to `guess` leads to, a win aside.
    pub fn after(&self, guess: Code) -> Vec<(Clue, Self)> {
        let mut groups = BTreeMap::<_, Vec<Code>>::new();
        for &code in self.codes.iter().filter(|&&code| code != guess) {
            let Clue { black, white } = guess.against(code);
            groups.entry((black, white)).or_default().push(code);
        }
        let (symmetries, guesses_left) =
            (Rc::new(self.symmetries.after(guess)), self.guesses_left - 1);
        let next = |((black, white), codes)| {
            (Clue { black, white }, Self { codes, guesses_left, symmetries: symmetries.clone() })
        };
        groups.into_iter().map(next).collect()
    }

    fn key(&self) -> (Vec<Code>, usize) {
        (self.codes.clone(), self.guesses_left)
    }
}

#[derive(Clone, Copy)]
enum Known {
    Found(u32, Code),
    AtLeast(u32),
}

/// A guess worth trying.
struct Candidate {
    guess: Code,
    /// Its total is no lower.
    bound: u32,
    /// Its total is likely to be near.
    estimate: f64,
}

pub struct Search {
    all: Vec<Code>,
    /// How many of a position's most promising guesses to try.
    width: Option<usize>,
    /// The likely total for each number of codes.
    estimates: Vec<f64>,
    known: HashMap<(Vec<Code>, usize), Known>,
}

impl Search {
    pub fn new(board: Board, width: Option<usize>) -> Self {
        let estimate = |codes: f64| (2.0 * codes - 1.0).max(codes * (1.0 + codes.ln() / 2.0));
        let estimates = (0..=board.count()).map(|codes| estimate(codes as f64)).collect();
        Self { all: board.codes(), width, estimates, known: HashMap::new() }
    }

    /// The least total of guesses over a position's codes, and a guess that reaches it,
    /// if that total is below `limit`.
    pub fn best(&mut self, node: &Node, limit: u32) -> Option<(u32, Code)> {
        let known = match self.known.get(&node.key()) {
            Some(&Known::AtLeast(bound)) if bound >= limit => return None,
            Some(&found @ Known::Found(..)) => found,
            _ => self.explore(node, limit),
        };
        self.known.insert(node.key(), known);
        if let Known::Found(total, guess) = known {
            (total < limit).then_some((total, guess))
        } else {
            None
        }
    }

    fn explore(&mut self, node: &Node, mut limit: u32) -> Known {
        let mut known = Known::AtLeast(limit);
        let mut candidates = self.candidates(node);
        match self.width {
            Some(_) => candidates.sort_by(|a, b| a.estimate.total_cmp(&b.estimate)),
            None => candidates.sort_by_key(|candidate| candidate.bound),
        }
        let mut splits_seen = HashSet::new();
        for Candidate { guess, bound, .. } in candidates {
            let is_stuck = limit > NO_LIMIT / 2 && splits_seen.len() < PATIENCE;
            if self.width.is_some_and(|width| splits_seen.len() >= width && !is_stuck) {
                break;
            }
            let split = || Vec::from_iter(node.codes.iter().map(|&code| guess.against(code)));
            if bound < limit
                && splits_seen.insert(split())
                && let Some(total) = self.total_after(node, guess, limit)
            {
                (known, limit) = (Known::Found(total, guess), total);
            }
        }
        known
    }

    /// The least total if `guess` is played, if that is below `limit`.
    fn total_after(&mut self, node: &Node, guess: Code, limit: u32) -> Option<u32> {
        let mut parts = Vec::from_iter(node.after(guess).into_iter().map(|(_, next)| next));
        parts.sort_by_key(|part| std::cmp::Reverse(part.codes.len()));
        let mut bounds =
            Vec::from_iter(parts.iter().map(|part| floor(part.codes.len(), usize::MAX)));
        let mut total = node.codes.len() as u32 + bounds.iter().sum::<u32>();
        // Tighten every part's bound by one look ahead before searching any in full.
        for (part, bound) in parts.iter().zip(&mut bounds) {
            let tighter = self.lower_bound(part)?.max(*bound);
            total += tighter - std::mem::replace(bound, tighter);
            (total < limit).then_some(())?;
        }
        for (part, bound) in parts.iter().zip(bounds).rev() {
            let others = total - bound;
            total = others + self.best(part, limit - others)?.0;
        }
        Some(total)
    }

    fn lower_bound(&mut self, node: &Node) -> Option<u32> {
        let (Known::Found(bound, _) | Known::AtLeast(bound)) =
            self.known.get(&node.key()).copied().unwrap_or_else(|| {
                let bounds = self.candidates(node).into_iter().map(|candidate| candidate.bound);
                Known::AtLeast(bounds.min().unwrap_or(NO_LIMIT))
            });
        self.known.entry(node.key()).or_insert(Known::AtLeast(bound));
        (bound < NO_LIMIT / 2).then_some(bound)
    }

    fn candidates(&self, node: &Node) -> Vec<Candidate> {
        let size = node.codes.len();
        if node.guesses_left < size.min(2) {
            return Vec::new();
        }
        if let Some(guess) = perfect_guess(&node.codes) {
            return vec![Candidate { guess, bound: floor(size, size), estimate: 0.0 }];
        }
        let guesses = node.symmetries.guesses(&self.all);
        let splits = Vec::from_iter(guesses.iter().map(|&guess| Split::of(guess, &node.codes)));
        // No later guess splits a part more ways than the best one splits the whole.
        let widest = splits.iter().map(|split| split.left().count()).max().unwrap_or(1);
        let solvable = (1..node.guesses_left).fold(0, |codes, _| 1 + widest * codes).min(size - 1);
        let floors = Vec::from_iter((0..=solvable).map(|codes| floor(codes, widest)));
        let candidate = |(&guess, split): (&Code, &Split)| {
            let (mut bound, mut estimate) = (size as u32, 0.0);
            for codes in split.left() {
                bound += floors.get(codes as usize)?;
                estimate += self.estimates[codes as usize];
            }
            Some(Candidate { guess, bound, estimate })
        };
        guesses.iter().zip(&splits).filter_map(candidate).collect()
    }
}

/// The total for so many codes if every guess could win and split the rest `ways` ways.
fn floor(codes: usize, ways: usize) -> u32 {
    let (mut total, mut left, mut found_now) = (0, codes, 1_usize);
    while left > 0 {
        total += left;
        (left, found_now) = (left.saturating_sub(found_now), found_now.saturating_mul(ways));
    }
    total as u32
}
