//! The languages that a list may be in. Each is an `alphabet.txt` in `data/languages`.

mod data {
    include!(concat!(env!("OUT_DIR"), "/alphabets.rs"));
}

/// What the commonest pair of letters scores. Each rank below it scores one less.
const COMMONEST_PAIR: i64 = 300;
const FOREIGN_LETTER: i64 = -600;
/// The expected language's head start, which decides for a list of a few words.
const EXPECTED: i64 = 500;
/// More would not change the answer.
const SAMPLE: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..data::CODE.len() as u8).map(Self)
    }

    /// The language of a tag such as `fr`, `fr-CA` or `fr_CA`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        data::CODE[usize::from(self.0)]
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        data::NAME[usize::from(self.0)]
    }

    /// Its own letters in lower case, in the rows of its usual keyboard, with a space between rows.
    pub fn keys(self) -> &'static str {
        data::KEYS[usize::from(self.0)]
    }

    /// The other forms that its letters take.
    pub fn accents(self) -> &'static str {
        data::ACCENTS[usize::from(self.0)]
    }

    /// A letter in lower case. Turkish pairs `I` with `ı`, and `İ` with `i`.
    pub fn small(self, letter: char) -> char {
        match letter {
            'I' if self.keys().contains('ı') => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    /// The reverse. A letter such as `ß`, whose capital is two, stays.
    pub fn capital(self, letter: char) -> char {
        match letter.to_uppercase() {
            _ if letter == 'i' && self.keys().contains('ı') => 'İ',
            mut capital if capital.len() == 1 => capital.next().unwrap_or(letter),
            _ => letter,
        }
    }

    /// Which of `among` some texts are likeliest to be in, unless it lacks a tenth of the letters.
    pub fn guess<'a>(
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

    fn score(self, sample: &[char]) -> i64 {
        let ranked = Vec::from_iter(data::PAIRS[usize::from(self.0)].chars());
        let rank = |pair: &[char]| ranked.chunks(3).position(|known| known.starts_with(pair));
        let pairs = sample.windows(2).filter_map(rank).map(|rank| COMMONEST_PAIR - rank as i64);
        pairs.sum::<i64>() + FOREIGN_LETTER * self.foreign_letters(sample) as i64
    }

    fn foreign_letters(self, sample: &[char]) -> usize {
        let is_own =
            |it: char| it == '_' || self.keys().contains(it) || self.accents().contains(it);
        sample.iter().filter(|&&letter| !is_own(letter)).count()
    }
}
