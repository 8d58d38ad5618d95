//! A language for the tests: English with each letter swapped for a Cyrillic one. It is a folder like
//! any other, and whatever Latin text shows on its pages has bypassed the catalogue.

use std::fs;

use anyhow::Result;

use crate::hashes::files;

/// For `DECRYPT_MORE_LANGUAGES`.
pub const FOLDER: &str = "target/made-up";
/// One of the codes that are set aside for private use.
const CODE: &str = "qaa";

/// Leaves a file that is up to date alone, so that nothing is compiled again for it.
pub fn write() -> Result<()> {
    let english = crate::root().join("data/languages/en");
    for file in files(&english)? {
        let translate = match file.as_str() {
            "alphabet.txt" => field,
            _ if file.ends_with(".ftl") => message,
            _ => swapped,
        };
        let text: String = fs::read_to_string(english.join(&file))?
            .lines()
            .map(|it| translate(it) + "\n")
            .collect();
        let target = crate::root().join(FOLDER).join(CODE).join(&file);
        if fs::read_to_string(&target).ok().as_ref() != Some(&text) {
            fs::create_dir_all(target.with_file_name(""))?;
            fs::write(target, text)?;
        }
    }
    Ok(())
}

/// The letters keep their order, so the solver breaks its ties as in English and the deal stays fair.
fn swapped(text: &str) -> String {
    let from = |first: char, own: char, letter: char| {
        char::from_u32(first as u32 + letter as u32 - own as u32)
    };
    let swap = |letter: char| match letter {
        'a'..='z' => from('а', 'a', letter),
        'A'..='Z' => from('А', 'A', letter),
        _ => None,
    };
    text.chars().map(|letter| swap(letter).unwrap_or(letter)).collect()
}

fn field(line: &str) -> String {
    line.split_once(':').map_or(line.into(), |(name, value)| format!("{name}:{}", swapped(value)))
}

/// Keys, choices and placeholders stay.
fn message(line: &str) -> String {
    let is_choice = line.trim_start().starts_with(['[', '*']);
    let text_starts = match line.chars().next() {
        Some('a'..='z') => line.find('='),
        _ if is_choice => line.find(']'),
        _ => None,
    };
    let (key, text) = line.split_at(text_starts.unwrap_or(0));
    let piece = |piece: &str| match piece.split_once('{') {
        Some((text, placeholder)) => format!("{}{{{placeholder}", swapped(text)),
        None => swapped(piece),
    };
    key.to_owned() + &String::from_iter(text.split_inclusive('}').map(piece))
}

#[test]
fn only_what_is_read_is_swapped() {
    assert_eq!(message("a-b = Ab { $c } d{ $e ->"), "a-b = Аб { $c } г{ $e ->");
    assert_eq!(message("   *[other] { $c } b"), "   *[other] { $c } б");
}
