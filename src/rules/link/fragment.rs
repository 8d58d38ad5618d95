//! The envelope of a link: a version, the obscured text, and a checksum.
//!
//! Version 1 has a symbol or three for each character. Version 2 has the text deflated.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::{LinkError, symbols};
use crate::rules::random::{Generator, hash};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PLAIN: u8 = b'1';
const DEFLATED: u8 = b'2';
/// More than a list at every limit takes.
const MAX_TEXT: usize = 1_500_000;
/// Five bits each, so that a link ends in a letter: chat apps drop trailing punctuation.
const CHECK_DIGITS: usize = 7;
/// The most that Chromium opens.
const MAX_LENGTH: usize = 2 * 1024 * 1024;

pub fn encode(text: &str) -> String {
    seal(PLAIN, symbols::encode(text))
}

/// In whichever version is the shorter.
pub fn encode_shortest(text: &str) -> String {
    let (plain, deflated) =
        (symbols::encode(text), symbols::of_bytes(&compress_to_vec(text.as_bytes(), 9)));
    if deflated.len() < plain.len() { seal(DEFLATED, deflated) } else { seal(PLAIN, plain) }
}

fn seal(version: u8, mut body: Vec<u8>) -> String {
    let check = checksum(version, &body);
    obscure(&mut body, &check);
    let digits = body.iter().chain(&check).map(|&value| DIGITS[usize::from(value)]);
    [version].into_iter().chain(digits).map(char::from).collect()
}

/// What follows a link's `#`, or all of a text that has none.
pub fn of(link: &str) -> &str {
    link.rsplit('#').next().unwrap_or_default()
}

/// Whether a fragment sets out to be a puzzle, as `top` and `_=_` do not.
pub(super) fn has_version(fragment: &str) -> bool {
    matches!(fragment.as_bytes(), [b'1'..=b'9', ..])
}

pub(super) fn decode(fragment: &str) -> Result<String, LinkError> {
    // Mail programs wrap long links, and take in the punctuation that follows one.
    let is_ours =
        |c: char| c.is_ascii_alphanumeric() || c.is_ascii_whitespace() || "-_".contains(c);
    let own = fragment.split(|c| !is_ours(c)).next().unwrap_or_default();
    let own = own.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let mut digits = own.bytes().filter(|byte| !byte.is_ascii_whitespace());
    match digits.next() {
        Some(version @ (PLAIN | DEFLATED)) if fragment.len() <= MAX_LENGTH => {
            open(version, digits).ok_or(LinkError::Damaged)
        }
        Some(b'3'..=b'9') => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}

fn open(version: u8, digits: impl Iterator<Item = u8>) -> Option<String> {
    let mut body = Vec::new();
    for digit in digits {
        body.push(DIGITS.iter().position(|&known| known == digit)? as u8);
    }
    let check = body.split_off(body.len().checked_sub(CHECK_DIGITS)?);
    obscure(&mut body, &check);
    match version {
        _ if checksum(version, &body) != check[..] => None,
        PLAIN => symbols::decode(&body),
        _ => String::from_utf8(
            decompress_to_vec_with_limit(&symbols::to_bytes(&body), MAX_TEXT).ok()?,
        )
        .ok(),
    }
}

fn checksum(version: u8, body: &[u8]) -> [u8; CHECK_DIGITS] {
    let sum = hash(version.into(), body);
    std::array::from_fn(|index| (sum >> (5 * index) & 31) as u8)
}

/// Its own inverse. This hides the words from a glance, and from nothing more.
fn obscure(body: &mut [u8], check: &[u8]) {
    let mut stream = Generator::new(hash(0, check));
    for value in body {
        *value ^= (stream.next() & 63) as u8;
    }
}
