//! Hides the words that are being asked in the text around them: a clue, an aside or a list's name.

use std::collections::BTreeSet;
use std::ops::Range;

use super::letter::{Letter, is_accent};
use crate::rules::language::Language;

/// One length for every word, so that it gives none away.
const BLANK: &str = "____";
/// With a shorter stem, `thing` would be a form of `the`.
const SHORTEST_STEM: usize = 3;
/// A word this long can be read out of a longer one, as `snow` can out of `snowman`.
const TELLING: usize = 4;

/// It hides whole words only, whatever their capitals and accents, and with any of the language's
/// endings: `Babies` for `baby`, but not `mother` for `the`.
pub struct Mask {
    /// Each as its keys, with a space between the words of a phrase.
    asked: BTreeSet<String>,
    /// How many words the longest phrase has.
    longest: usize,
    /// Each ending, and what it replaces.
    endings: Vec<(String, String)>,
}

impl Mask {
    pub fn new(asked: impl IntoIterator<Item = String>, language: Language) -> Self {
        let phrase = |text: String| Vec::from_iter(words(&text).map(|(_, keys)| keys));
        let phrases = Vec::from_iter(asked.into_iter().map(phrase));
        let endings = language.endings().map(|(ending, replaced)| (keys(ending), keys(replaced)));
        Self {
            longest: phrases.iter().map(Vec::len).max().unwrap_or(0),
            asked: phrases.iter().map(|phrase| phrase.join(" ")).collect(),
            endings: endings.collect(),
        }
    }

    pub fn hide(&self, text: &str) -> String {
        let (mut shown, mut copied) = (String::new(), 0);
        for place in self.places(text) {
            shown.extend([&text[copied..place.start], BLANK]);
            copied = place.end;
        }
        shown + &text[copied..]
    }

    /// What `text` has that is close to an asked word, and is not that word: `hopping`, `snowman`.
    pub fn near_forms<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let is_near = |word: &str| {
            let holds = |asked: &String| asked.chars().count() >= TELLING && word.contains(asked);
            !self.asked.contains(word) && (self.is_form(word) || self.asked.iter().any(holds))
        };
        words(text).filter(|(_, word)| is_near(word)).map(|(place, _)| &text[place]).collect()
    }

    fn places(&self, text: &str) -> Vec<Range<usize>> {
        let words = Vec::from_iter(words(text));
        let (mut rest, mut places) = (&words[..], Vec::new());
        while let Some((first, _)) = rest.first() {
            let is_asked = |length: &usize| {
                let phrase = Vec::from_iter(rest[..*length].iter().map(|(_, keys)| &**keys));
                self.is_form(&phrase.join(" "))
            };
            let found = (1..=self.longest.min(rest.len())).rev().find(is_asked);
            places.extend(found.map(|length| first.start..rest[length - 1].0.end));
            rest = &rest[found.unwrap_or(1)..];
        }
        places
    }

    fn is_form(&self, phrase: &str) -> bool {
        let has_ending = |(ending, replaced): &(String, String)| {
            let Some(stem) = phrase.strip_suffix(ending) else { return false };
            // The Y of `fly` counts, because no other word is `flies` by chance.
            let is_long_enough = stem.chars().count() >= SHORTEST_STEM || replaced == "Y";
            let undoubled = without_doubled_end(stem).filter(|_| replaced.is_empty());
            is_long_enough && self.asked.contains(&[stem, replaced].concat())
                || undoubled.is_some_and(|stem| self.asked.contains(stem))
        };
        self.asked.contains(phrase) || self.endings.iter().any(has_ending)
    }
}

/// `HOP` of `HOPP`.
fn without_doubled_end(stem: &str) -> Option<&str> {
    let last = stem.chars().next_back()?;
    let single = stem.strip_suffix(last)?;
    (single.ends_with(last) && single.chars().count() >= SHORTEST_STEM).then_some(single)
}

/// Where each word of a text is, and its keys.
fn words(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let is_gap = |it: char| Letter::new(it).is_none() && !it.is_ascii_digit() && !is_accent(it);
    let mut start = 0;
    text.split_inclusive(is_gap).filter_map(move |piece| {
        let word = piece.trim_end_matches(is_gap);
        let place = start..start + word.len();
        start += piece.len();
        (!word.is_empty()).then(|| (place, keys(word)))
    })
}

fn keys(word: &str) -> String {
    let key = |character| Letter::new(character).map_or(character, Letter::as_char);
    word.chars().filter(|it| !is_accent(*it)).map(key).collect()
}
