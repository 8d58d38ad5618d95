//! Text and bytes as six-bit symbols.
//!
//! Ordinary text takes one symbol a character, which for a short text is less than deflate takes.

/// The characters that have a symbol of their own.
const DIRECT: &str = "\n\t abcdefghijklmnopqrstuvwxyz0123456789-'.,?éABCDEFGHILMNPRSTW";
/// Comes before two symbols that hold a code point below U+1000, which covers Greek and Cyrillic.
const SHORT: u8 = 62;
/// Comes before four symbols that hold any code point.
const LONG: u8 = 63;

pub(super) fn encode(text: &str) -> Vec<u8> {
    let mut symbols = Vec::new();
    for character in text.chars() {
        let point = u32::from(character);
        let (lead, count) = match DIRECT.chars().position(|direct| direct == character) {
            Some(index) => (index as u8, 0),
            None if point < 0x1000 => (SHORT, 2),
            None => (LONG, 4),
        };
        symbols.push(lead);
        symbols.extend((0..count).rev().map(|place| (point >> (6 * place) & 63) as u8));
    }
    symbols
}

pub(super) fn decode(symbols: &[u8]) -> Option<String> {
    let mut symbols = symbols.iter().copied();
    let mut text = String::new();
    while let Some(lead) = symbols.next() {
        let mut code_point = |count: usize| {
            (0..count).try_fold(0, |point, _| Some(point << 6 | u32::from(symbols.next()?)))
        };
        text.push(match lead {
            SHORT => char::from_u32(code_point(2)?)?,
            LONG => char::from_u32(code_point(4)?)?,
            direct => DIRECT.chars().nth(direct.into())?,
        });
    }
    Some(text)
}

/// Four symbols for every three bytes, as in base64.
pub(super) fn of_bytes(bytes: &[u8]) -> Vec<u8> {
    let byte = |index: usize| u16::from(bytes.get(index).copied().unwrap_or(0));
    let symbol =
        |bit: usize| ((byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63) as u8;
    (0..8 * bytes.len()).step_by(6).map(symbol).collect()
}

pub(super) fn to_bytes(symbols: &[u8]) -> Vec<u8> {
    let pair = |index: usize| u16::from(symbols[index]) << 6 | u16::from(symbols[index + 1]);
    (0..6 * symbols.len() / 8)
        .map(|byte| (pair(8 * byte / 6) >> (4 - 8 * byte % 6)) as u8)
        .collect()
}
