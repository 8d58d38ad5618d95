//! Joins letters to their accents (Unicode's NFC), for the alphabets that have keys.

/// Each accent and base with the letter that they make, sorted. See `build/tables.rs`.
const COMPOSITIONS: &[(char, char, char)] = &include!(concat!(env!("OUT_DIR"), "/compositions.rs"));

pub(super) fn compose(characters: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    for accent in characters {
        let pair =
            text.chars().next_back().filter(|_| !accent.is_ascii()).map(|base| (accent, base));
        match pair.and_then(|pair| {
            COMPOSITIONS.binary_search_by_key(&pair, |&(accent, base, _)| (accent, base)).ok()
        }) {
            Some(index) => {
                text.pop();
                text.push(COMPOSITIONS[index].2);
            }
            None => text.push(accent),
        }
    }
    text
}
