//! The encodings that a list may be in, and which old one some bytes are likeliest to be.

/// Each old encoding's name, and its characters from 128 to 255. See `build/tables.rs`.
const CODE_PAGES: [(&str, &str); 9] = include!(concat!(env!("OUT_DIR"), "/code_pages.rs"));
/// A language a line: its letters, the commonest first.
const ALPHABETS: &str = include_str!("../../../data/lists/letters.txt");
/// What a letter costs in a language that lacks it. Its rarest own letter costs about 40.
const FOREIGN: usize = 150;
/// Of Cyrillic and Greek, whose code pages are the hardest to tell apart.
const VOWELS: &str = "аеёиоуыэюяіїєαεηιουωάέήίόύώ";
/// How many words are weighed.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// One byte a letter, by its place in [`CODE_PAGES`].
    Old(usize),
}

impl Encoding {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Utf8, Self::Utf16Le, Self::Utf16Be].into_iter().chain(Self::old())
    }

    pub(super) fn old() -> impl Iterator<Item = Self> {
        (0..CODE_PAGES.len()).map(Self::Old)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Utf16Le => "utf-16le",
            Self::Utf16Be => "utf-16be",
            Self::Old(index) => CODE_PAGES[index].0,
        }
    }

    /// By its name or a usual short one, such as `cp1251` or `latin1`.
    pub fn named(typed: &str) -> Option<Self> {
        let plain = |name: &str| {
            let name = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
            let makers = ["windows", "win", "cp", "ibm"];
            makers.iter().find_map(|it| name.strip_prefix(it)).unwrap_or(&name).to_owned()
        };
        let typed = plain(typed);
        let typed = match typed.as_str() {
            "latin1" | "iso88591" | "ansi" => "1252",
            "latin2" => "iso88592",
            "macroman" | "mac" => "macintosh",
            "koi8r" | "koi8" => "koi8u",
            "utf16" => "utf16le",
            other => other,
        };
        Self::all().find(|encoding| plain(encoding.name()) == typed)
    }

    /// What cannot be read becomes U+FFFD.
    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        };
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Le => utf16(u16::from_le_bytes),
            Self::Utf16Be => utf16(u16::from_be_bytes),
            Self::Old(index) => {
                let upper: Vec<char> = CODE_PAGES[index].1.chars().collect();
                let old =
                    |&byte: &u8| byte.checked_sub(128).map_or(byte.into(), |at| upper[at as usize]);
                bytes.iter().map(old).collect()
            }
        }
    }
}

/// The old encodings that read these lines differently, the likeliest first, each with a word or two
/// as it reads them.
pub(super) fn rank(lines: &[&[u8]]) -> Vec<(Encoding, String)> {
    let is_gap = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic();
    let words = lines.iter().flat_map(|line| line.split(is_gap)).filter(|word| !word.is_ascii());
    let sample =
        Vec::from_iter(words.take(SAMPLE).map(|word| &word[..word.len().min(40)])).join(&b' ');
    let mut readings: Vec<(usize, Encoding, String)> = Vec::new();
    for encoding in Encoding::old() {
        let text = encoding.decode(&sample);
        if readings.iter().all(|(.., known)| *known != text) {
            let cost = strangeness(&text);
            readings.insert(readings.partition_point(|it| it.0 <= cost), (cost, encoding, text));
        }
    }
    let preview =
        |text: &str| super::plain_line(&Vec::from_iter(text.split(' ').take(2)).join(" "));
    readings.iter().map(|(_, encoding, text)| (*encoding, preview(text))).collect()
}

/// How unlike any one language's words these are.
fn strangeness(words: &str) -> usize {
    let small = words.to_lowercase();
    let in_language = |alphabet: &str| {
        let cost = |letter| alphabet.chars().position(|own| own == letter).unwrap_or(FOREIGN);
        small.chars().filter(|it| it.is_alphabetic()).map(cost).sum::<usize>()
    };
    let spelling = ALPHABETS.lines().map(in_language).min().unwrap_or(0);
    spelling + FOREIGN * words.split(' ').map(oddities).sum::<usize>()
}

/// Counts the signs of a wrong table that no alphabet shows, such as the capital in `pŽremption`.
fn oddities(word: &str) -> usize {
    let letters = Vec::from_iter(" ".chars().chain(word.chars()).chain([' ']));
    let is_odd = |&&[before, character, after]: &&[char; 3]| match character {
        ..='\u{7f}' | '’' | '\u{a0}' => false,
        'ς' => after.is_alphabetic(),
        _ if character.is_uppercase() => {
            before.is_lowercase() || before.is_uppercase() && after.is_lowercase()
        }
        _ if character.is_lowercase() => before.is_uppercase() && after.is_uppercase(),
        '‘' | '“' | '„' | '«' | '¿' | '¡' => before.is_alphabetic(),
        '”' | '»' | '…' | '°' => after.is_alphabetic(),
        '–' | '—' | '•' | '№' | '€' | '£' => {
            before.is_alphabetic() && after.is_alphabetic()
        }
        _ => true,
    };
    let triples = letters.windows(3).filter_map(|three| <&[char; 3]>::try_from(three).ok());
    let is_consonant = |letter: char| letter > '\u{36f}' && !VOWELS.contains(letter);
    let cannot_be_said = letters.len() > 4 && word.to_lowercase().chars().all(is_consonant);
    triples.filter(is_odd).count() + usize::from(cannot_be_said)
}
