//! An exhaustive search for the Mastermind strategy with the fewest guesses over all codes.
//!
//! Branch and bound: guesses are tried in order of a lower bound, and dropped once that reaches
//! the best total so far. Of guesses that a symmetry of the position maps onto each other, or
//! that split its codes in the same way, only one is tried. No step gives up exactness.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use decrypt::mastermind::{Clue, Code, Colour};

/// A code's place in [`Code::all`].
type Index = u16;
/// A renaming of colours and places, as the image of each code.
type Symmetry = Rc<[Index]>;

/// Clues are numbered `5 * black + white`.
const CLUES: usize = 21;
const SOLVED: usize = 20;

pub struct Position {
    codes: Vec<Index>,
    guesses_left: usize,
    /// The symmetries that leave every guess so far unchanged.
    symmetries: Rc<[Symmetry]>,
}

impl Position {
    pub fn size(&self) -> usize {
        self.codes.len()
    }
}

#[derive(Clone, Copy)]
enum Known {
    Exact(u32, Index),
    AtLeast(u32),
}

pub struct Search {
    codes: Vec<Code>,
    clues: Vec<Vec<u8>>,
    known: HashMap<(Vec<Index>, usize), Known>,
}

impl Search {
    pub fn new() -> Self {
        let codes: Vec<Code> = Code::all().collect();
        let number = |clue: Clue| 5 * clue.black + clue.white;
        let row = |&guess: &Code| codes.iter().map(|&code| number(Clue::of(guess, code))).collect();
        Self { clues: codes.iter().map(row).collect(), codes, known: HashMap::new() }
    }

    pub fn code(&self, index: Index) -> Code {
        self.codes[usize::from(index)]
    }

    /// The position before any guess.
    pub fn start(&self, guesses_left: usize) -> Position {
        let mut symmetries = Vec::new();
        for places in permutations(Code::LENGTH) {
            for colours in permutations(Colour::ALL.len()) {
                let image = |code: &Code| {
                    let pegs = places.iter().map(|&place| colours[code.pegs()[place].index()]);
                    pegs.fold(0, |index, colour| index * Colour::ALL.len() + colour) as Index
                };
                symmetries.push(self.codes.iter().map(image).collect());
            }
        }
        Position {
            codes: (0..Code::COUNT as Index).collect(),
            guesses_left,
            symmetries: symmetries.into(),
        }
    }

    /// The position that each clue to `guess` leads to, a win aside.
    pub fn after(&self, position: &Position, guess: Index) -> Vec<(Clue, Position)> {
        let fixes_guess = |symmetry: &&Symmetry| symmetry[usize::from(guess)] == guess;
        let symmetries: Rc<[Symmetry]> =
            position.symmetries.iter().filter(fixes_guess).cloned().collect();
        let mut groups = vec![Vec::new(); CLUES];
        for (&code, clue) in position.codes.iter().zip(self.split(position, guess)) {
            groups[usize::from(clue)].push(code);
        }
        let next = |(number, codes)| {
            let next = Position {
                codes,
                guesses_left: position.guesses_left - 1,
                symmetries: symmetries.clone(),
            };
            (Clue { black: number / 5, white: number % 5 }, next)
        };
        (0..SOLVED as u8).zip(groups).filter(|(_, codes)| !codes.is_empty()).map(next).collect()
    }

    /// The least total of guesses over a position's codes, and a guess that reaches it,
    /// if that total is below `limit`.
    pub fn best(&mut self, position: &Position, limit: u32) -> Option<(u32, Index)> {
        let key = (position.codes.clone(), position.guesses_left);
        let known = match self.known.get(&key) {
            Some(&Known::AtLeast(bound)) if bound >= limit => return None,
            Some(&exact @ Known::Exact(..)) => exact,
            _ => self.explore(position, limit),
        };
        self.known.insert(key, known);
        if let Known::Exact(total, guess) = known {
            (total < limit).then_some((total, guess))
        } else {
            None
        }
    }

    fn explore(&mut self, position: &Position, mut limit: u32) -> Known {
        let mut known = Known::AtLeast(limit);
        if position.size() == 1 {
            return Known::Exact(1, position.codes[0]);
        }
        let mut splits_tried = HashSet::new();
        for (bound, guess) in self.ranked_guesses(position) {
            if bound >= limit {
                break;
            }
            if splits_tried.insert(self.split(position, guess).collect::<Vec<_>>())
                && let Some(total) = self.total_after(position, guess, limit)
            {
                (known, limit) = (Known::Exact(total, guess), total);
            }
        }
        known
    }

    /// The least total if `guess` is played, if that is below `limit`.
    fn total_after(&mut self, position: &Position, guess: Index, limit: u32) -> Option<u32> {
        let mut parts: Vec<Position> =
            self.after(position, guess).into_iter().map(|(_, next)| next).collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.size()));
        let mut bounds: Vec<u32> =
            parts.iter().map(|part| floor(part.size(), CLUES_BUT_SOLVED)).collect();
        let mut total = position.size() as u32 + bounds.iter().sum::<u32>();
        // Tighten every part's bound by one look ahead before searching any in full.
        for (part, bound) in parts.iter().zip(&mut bounds) {
            let tighter = self.lower_bound(part)?.max(*bound);
            total = total.saturating_add(tighter - std::mem::replace(bound, tighter));
            (total < limit).then_some(())?;
        }
        for (part, bound) in parts.iter().zip(bounds).rev() {
            let others = total - bound;
            total = others + self.best(part, limit - others)?.0;
        }
        Some(total)
    }

    fn lower_bound(&mut self, position: &Position) -> Option<u32> {
        if position.size() <= 2 {
            return (position.size() <= position.guesses_left).then(|| floor(position.size(), 1));
        }
        let key = (position.codes.clone(), position.guesses_left);
        let (Known::Exact(bound, _) | Known::AtLeast(bound)) =
            self.known.get(&key).copied().unwrap_or_else(|| {
                Known::AtLeast(
                    self.ranked_guesses(position).first().map_or(u32::MAX, |(bound, _)| *bound),
                )
            });
        self.known.entry(key).or_insert(Known::AtLeast(bound));
        (bound < u32::MAX).then_some(bound)
    }

    /// The guesses worth trying, each with a lower bound on its total, the lowest first.
    fn ranked_guesses(&self, position: &Position) -> Vec<(u32, Index)> {
        let size = position.size();
        let count = |guess: Index| {
            let mut counts = [0u16; CLUES];
            self.split(position, guess).for_each(|clue| counts[usize::from(clue)] += 1);
            (guess, counts)
        };
        // A possible code that tells all the others apart cannot be beaten.
        let is_perfect = |guess: &&Index| count(**guess).1.iter().all(|&codes| codes <= 1);
        if let Some(&guess) =
            position.codes.iter().take(if size <= CLUES { size } else { 0 }).find(is_perfect)
        {
            return Vec::from_iter(
                (position.guesses_left > 1).then_some((floor(size, size), guess)),
            );
        }
        let is_first_of_its_kind = |&guess: &Index| {
            position.symmetries.iter().all(|image| image[usize::from(guess)] >= guess)
        };
        let splits: Vec<_> =
            (0..Code::COUNT as Index).filter(is_first_of_its_kind).map(count).collect();
        // No later guess splits a part more ways than the best one splits the whole.
        let ways =
            |counts: &[u16; CLUES]| counts[..SOLVED].iter().filter(|&&codes| codes > 0).count();
        let widest = splits.iter().map(|(_, counts)| ways(counts)).max().unwrap_or(1);
        let solvable =
            (1..position.guesses_left).fold(0, |codes, _| 1 + widest * codes).min(size - 1);
        let floors: Vec<u32> = (0..=solvable).map(|codes| floor(codes, widest)).collect();
        let bound = |(guess, counts): &(Index, [u16; CLUES])| {
            let parts: Option<u32> =
                counts[..SOLVED].iter().map(|&codes| floors.get(usize::from(codes))).sum();
            Some((size as u32 + parts?, *guess))
        };
        let mut ranked: Vec<_> = splits.iter().filter_map(bound).collect();
        ranked.sort_unstable();
        ranked
    }

    fn split(&self, position: &Position, guess: Index) -> impl Iterator<Item = u8> {
        let clues = &self.clues[usize::from(guess)];
        position.codes.iter().map(|&code| clues[usize::from(code)])
    }
}

/// The most ways that a wrong guess can be answered.
const CLUES_BUT_SOLVED: usize = 13;

/// The total for so many codes if every guess could win and split the rest `ways` ways.
fn floor(codes: usize, ways: usize) -> u32 {
    let (mut total, mut left, mut found_now) = (0, codes, 1);
    while left > 0 {
        total += left;
        (left, found_now) = (left.saturating_sub(found_now), found_now * ways);
    }
    total as u32
}

fn permutations(length: usize) -> Vec<Vec<usize>> {
    (0..length).fold(vec![Vec::new()], |shorter, item| {
        let insertions = |order: &Vec<usize>| {
            (0..=item).map(|at| [&order[..at], &[item], &order[at..]].concat()).collect::<Vec<_>>()
        };
        shorter.iter().flat_map(insertions).collect()
    })
}
