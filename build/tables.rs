//! Two small tables: the key that finds each letter, which the home page needs, and the old encodings
//! that a list may be saved in.

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

const CYRILLIC: Range<char> = '\u{400}'..'\u{500}';
/// Accented Latin; Greek and Cyrillic; Vietnamese and polytonic Greek.
const BLOCKS: [Range<char>; 3] =
    ['\u{c0}'..'\u{260}', '\u{370}'..'\u{500}', '\u{1e00}'..'\u{2000}'];
const NO_KEY: char = '.';

pub fn key_for(letter: char) -> char {
    // `й` and `ё` are letters of their own, though Unicode can take them apart.
    let base = if CYRILLIC.contains(&letter) { Some(letter) } else { letter.nfd().next() };
    match base {
        Some('ß' | 'ẞ') => 'ß',
        // The capitals of `đ` and `ð` look the same, so they share a key.
        Some('đ' | 'Đ') => 'Ð',
        Some(base) if base.is_alphabetic() && base.to_uppercase().len() == 1 => {
            base.to_uppercase().next().unwrap_or(NO_KEY)
        }
        _ => NO_KEY,
    }
}

/// For each block, its first character and the key that finds each of its letters.
fn keys() -> String {
    let block = |block: Range<char>| (block.start, block.map(key_for).collect::<String>());
    format!("{:?}", BLOCKS.map(block))
}

/// The likeliest first, which settles a tie between them.
const CODE_PAGES: [&Encoding; 9] = [
    encoding_rs::WINDOWS_1252,
    encoding_rs::WINDOWS_1250,
    encoding_rs::WINDOWS_1251,
    encoding_rs::WINDOWS_1254,
    encoding_rs::WINDOWS_1253,
    encoding_rs::MACINTOSH,
    encoding_rs::ISO_8859_2,
    encoding_rs::KOI8_U,
    encoding_rs::IBM866,
];

/// Each one's name, and the characters of its bytes from 128 to 255.
fn code_pages() -> String {
    let bytes: Vec<u8> = (128..=255).collect();
    let page = |encoding: &'static Encoding| {
        (encoding.name().to_lowercase(), encoding.decode_without_bom_handling(&bytes).0)
    };
    format!("{:?}", CODE_PAGES.map(page))
}

pub fn write(out: &Path) -> io::Result<()> {
    fs::write(out.join("keys.rs"), keys())?;
    fs::write(out.join("code_pages.rs"), code_pages())
}
