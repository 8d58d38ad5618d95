//! Turns a file's bytes into clean text, with `\n` between its lines.

use super::compose::compose;
use super::{Encoding, Finding, Note, ReadError};

const WINDOWS_1252: [char; 128] = include!(concat!(env!("OUT_DIR"), "/windows_1252.rs"));
const MAC_ROMAN: [char; 128] = include!(concat!(env!("OUT_DIR"), "/mac_roman.rs"));

/// Zip (xlsx, docx, ods, Numbers), old Office, PDF and RTF.
const DOCUMENT_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];

pub(super) fn decode(bytes: &[u8], notes: &mut Vec<Note>) -> Result<String, ReadError> {
    if DOCUMENT_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(ReadError::Document);
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(ReadError::UnknownEncoding),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => eight_bit(bytes, notes)?,
    };
    let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n");
    if text.contains(|character| matches!(character, '\0'..'\u{7}')) {
        return Err(ReadError::Binary);
    }
    Ok(compose(text.chars().filter_map(tidy)))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(ReadError::Binary) };
    let units = pairs.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).collect::<Result<_, _>>().map_err(|_| ReadError::Binary)
}

/// UTF-8 line by line, because a line pasted into an old file must not spoil the others.
fn eight_bit(bytes: &[u8], notes: &mut Vec<Note>) -> Result<String, ReadError> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(text.to_owned());
    }
    if bytes.contains(&0) {
        return Err(ReadError::Binary);
    }
    let decode_as = |table: &[char; 128]| -> String {
        let old = |byte: &u8| byte.checked_sub(128).map_or((*byte).into(), |at| table[at as usize]);
        let line = |line| {
            str::from_utf8(line).map_or_else(|_| line.iter().map(old).collect(), String::from)
        };
        bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(line).collect()
    };
    let (windows, mac) = (decode_as(&WINDOWS_1252), decode_as(&MAC_ROMAN));
    let (encoding, text) = if oddities(&mac) < oddities(&windows) {
        (Encoding::MacRoman, mac)
    } else {
        (Encoding::Windows1252, windows)
    };
    // Western words never have four accented letters running; old Greek and Cyrillic files do.
    let has_run = |line: &[u8]| line.windows(4).any(|run| run.iter().all(|byte| *byte >= 0xc0));
    if has_run(bytes) {
        return Err(ReadError::UnknownEncoding);
    }
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let line = 1 + valid.replace("\r\n", "\n").matches(['\r', '\n']).count();
    notes.push(Note { line, finding: Finding::Encoding(encoding) });
    Ok(text)
}

/// Counts the signs of a wrong table, such as the capital in `pŽremption`.
fn oddities(text: &str) -> usize {
    let neighbours =
        " ".chars().chain(text.chars()).zip(text.chars()).zip(text.chars().skip(1).chain([' ']));
    let is_odd = |&((before, character), after): &((char, char), char)| match character {
        ..='\u{7f}' | '’' | '\u{a0}' => false,
        'Ž' | 'ž' | 'Š' | 'š' | 'Ÿ' | 'ƒ' | 'ˆ' | '˜' => true,
        _ if character.is_uppercase() => {
            before.is_lowercase() || before.is_uppercase() && after.is_lowercase()
        }
        _ if character.is_lowercase() => before.is_uppercase() && after.is_uppercase(),
        '‘' | '“' | '”' | '–' | '—' | '…' | '«' | '»' | '¿' | '¡' => {
            before.is_alphabetic() && after.is_alphabetic()
        }
        _ => character.is_control() || before.is_alphabetic() || after.is_alphabetic(),
    };
    neighbours.filter(is_odd).count()
}

/// Undoes what word processors do to plain text.
fn tidy(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '’' | '‘' | 'ʼ' | '´' | '`' => Some('\''),
        '\u{2010}' | '\u{2011}' => Some('-'),
        '\n' | '\t' => Some(character),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
