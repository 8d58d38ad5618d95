//! Turns a file's bytes into clean text, with `\n` between its lines.

use unicode_normalization::UnicodeNormalization;

use super::encoding::{self, Encoding};
use super::{Finding, MAX_BYTES, Note, ReadError};

const ZIP: &[u8] = b"PK\x03\x04";
/// Old Office, PDF and RTF.
const DOCUMENTS: [&[u8]; 3] = [b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];

/// A file's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    pub text: String,
    /// If it was not Unicode: the encodings that it could be in, the likeliest first, each with a
    /// preview.
    pub candidates: Vec<(Encoding, String)>,
    /// The encoding that was guessed, if one was.
    pub note: Option<Note>,
}

/// Decodes a file as `chosen`, or else as whatever it seems to be.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> Result<Decoded, ReadError> {
    let chosen = match bytes {
        _ if bytes.len() > MAX_BYTES => return Err(ReadError::TooLarge),
        _ if bytes.starts_with(ZIP) => return Err(ReadError::Packed),
        _ if DOCUMENTS.iter().any(|it| bytes.starts_with(it)) => return Err(ReadError::Document),
        _ if chosen.is_some() => chosen,
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(ReadError::UnknownEncoding),
        [0xff, 0xfe, ..] | [_, 0 | 3 | 4, ..] => Some(Encoding::Utf16Le),
        [0xfe, 0xff, ..] | [0 | 3 | 4, ..] => Some(Encoding::Utf16Be),
        _ => None,
    };
    let lines = Vec::from_iter(bytes.split_inclusive(|byte| b"\r\n".contains(byte)));
    let is_old = |line: &&[u8]| str::from_utf8(line).is_err();
    let old = Vec::from_iter(lines.iter().copied().filter(is_old));
    let is_utf16 = matches!(chosen, Some(Encoding::Utf16Le | Encoding::Utf16Be));
    let candidates = if old.is_empty() || is_utf16 { Vec::new() } else { encoding::rank(&old) };

    let (text, mut note) = (chosen.map(|encoding| encoding.decode(bytes)), None);
    let text = text.unwrap_or_else(|| {
        let Some(&(guess, _)) = candidates.first() else { return Encoding::Utf8.decode(bytes) };
        let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = 1 + before.replace("\r\n", "\n").matches(['\r', '\n']).count();
        note = Some(Note { line, finding: Finding::Encoding(guess) });
        // Line by line, because a line pasted into an old file must not spoil the others.
        let runs = lines.chunk_by(|one, next| is_old(one) == is_old(next) || next.is_ascii());
        runs.map(|run| if is_old(&run[0]) { guess } else { Encoding::Utf8 }.decode(&run.concat()))
            .collect()
    });
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains(|character| matches!(character, '\0'..'\u{7}')) {
        return Err(ReadError::Binary);
    }
    Ok(Decoded { text: clean(text), candidates, note })
}

/// Undoes what word processors do to plain text.
pub fn clean(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(tidy).nfc().collect()
}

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
