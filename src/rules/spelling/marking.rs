//! An answer lined up with its word, so that one slip is one mistake however much it shifts the rest.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right(char),
    Wrong { typed: char, wanted: char },
    Missing(char),
    Extra(char),
}

/// The fewest changes that turn an answer into the word (Levenshtein), among its right letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking(pub Vec<Mark>);

impl Marking {
    pub(super) fn of(answer: &str, word: &str, is_same: impl Fn(char, char) -> bool) -> Self {
        let (answer, word) = (Vec::from_iter(answer.chars()), Vec::from_iter(word.chars()));
        // The fewest mistakes from each pair of places to the ends.
        let mut fewest = vec![vec![0; word.len() + 1]; answer.len() + 1];
        let best_step = |fewest: &[Vec<usize>], (at, place): (usize, usize)| {
            let (typed, wanted) = (answer.get(at).copied(), word.get(place).copied());
            let pair = |(typed, wanted)| match is_same(typed, wanted) {
                true => Mark::Right(wanted),
                false => Mark::Wrong { typed, wanted },
            };
            let steps = [
                typed.zip(wanted).map(|both| (pair(both), (at + 1, place + 1))),
                wanted.map(|wanted| (Mark::Missing(wanted), (at, place + 1))),
                typed.map(|typed| (Mark::Extra(typed), (at + 1, place))),
            ];
            let with_cost = |(mark, next): (Mark, (usize, usize))| {
                (usize::from(mark.is_mistake()) + fewest[next.0][next.1], mark, next)
            };
            steps.into_iter().flatten().map(with_cost).min_by_key(|(cost, ..)| *cost)
        };
        for at in (0..=answer.len()).rev() {
            for place in (0..=word.len()).rev() {
                fewest[at][place] = best_step(&fewest, (at, place)).map_or(0, |(cost, ..)| cost);
            }
        }
        let next = |(_, _, places): &(usize, Mark, _)| best_step(&fewest, *places);
        let steps = std::iter::successors(best_step(&fewest, (0, 0)), next);
        Self(steps.map(|(_, mark, _)| mark).collect())
    }

    pub fn mistakes(&self) -> usize {
        self.0.iter().filter(|mark| mark.is_mistake()).count()
    }

    pub fn is_right(&self) -> bool {
        self.mistakes() == 0
    }

    /// Whether nothing was typed.
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|mark| matches!(mark, Mark::Missing(_)))
    }
}

impl Mark {
    pub fn is_mistake(self) -> bool {
        !matches!(self, Self::Right(_))
    }

    /// What the answer has in this place, and what the word has.
    pub fn letters(self) -> (Option<char>, Option<char>) {
        match self {
            Self::Right(letter) => (Some(letter), Some(letter)),
            Self::Wrong { typed, wanted } => (Some(typed), Some(wanted)),
            Self::Missing(wanted) => (None, Some(wanted)),
            Self::Extra(typed) => (Some(typed), None),
        }
    }
}
