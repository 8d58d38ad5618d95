//! Which language some words are in.

use super::{Language, data};

/// What the commonest pair of letters scores. Each rank below it scores one less.
const COMMONEST_PAIR: i64 = 300;
const FOREIGN_LETTER: i64 = -600;
/// The expected language's head start, which decides for a list of a few words.
const EXPECTED: i64 = 500;
/// More would not change the answer.
const SAMPLE: usize = 400;

impl Language {
    /// Which of `among` some texts are likeliest to be in, unless it lacks a tenth of the letters.
    pub(crate) fn guess<'a>(
        texts: impl Iterator<Item = &'a str>,
        among: impl Iterator<Item = Self>,
        expected: Self,
    ) -> Option<Self> {
        let characters = texts.flat_map(|text| text.chars().chain([' '])).take(SAMPLE);
        let small = |it: char| if it.is_alphabetic() { expected.small(it) } else { '_' };
        let sample = Vec::from_iter(['_'].into_iter().chain(characters.map(small)));
        let best = among.max_by_key(|it| it.score(&sample) + EXPECTED * i64::from(*it == expected));
        best.filter(|best| 10 * best.foreign_letters(&sample) < sample.len())
    }

    /// Whether most of some words have a letter that it does not use.
    pub(crate) fn is_ruled_out_by<'a>(self, words: impl ExactSizeIterator<Item = &'a str>) -> bool {
        let (own, count) = (self.small_letters(), words.len());
        let is_foreign = |letter: char| letter.is_alphabetic() && !own.contains(self.small(letter));
        2 * words.filter(|word| word.contains(is_foreign)).count() > count
    }

    fn score(self, sample: &[char]) -> i64 {
        let ranked = Vec::from_iter(data::PAIRS[self.index()].chars());
        let rank = |pair: &[char]| ranked.chunks(3).position(|known| known.starts_with(pair));
        let pairs = sample.windows(2).filter_map(rank).map(|rank| COMMONEST_PAIR - rank as i64);
        pairs.sum::<i64>() + FOREIGN_LETTER * self.foreign_letters(sample) as i64
    }

    fn foreign_letters(self, sample: &[char]) -> usize {
        let own = self.small_letters();
        sample.iter().filter(|&&letter| letter != '_' && !own.contains(letter)).count()
    }

    fn small_letters(self) -> String {
        String::from_iter(self.letters().map(|it| self.small(it))) + self.accents()
    }
}
