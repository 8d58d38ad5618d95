//! Hides a word in its own clue.

use crate::rules::list::clean;
use crate::rules::word::Letter;

const MASK: &str = "____";
/// A word this long is given away by a longer one that holds it, as `cat` is by `cats`.
const TELLING: usize = 3;

/// `text` with a blank of one length wherever it has `word`, whatever the capitals and accents.
pub fn masked(text: &str, word: &str) -> String {
    let plain =
        |it: char| Letter::new(it).map_or(if it == '-' { ' ' } else { it }, Letter::as_char);
    let text = Vec::from_iter(clean(text).chars());
    let [letters, word] = [&text, &Vec::from_iter(word.chars())]
        .map(|characters| Vec::from_iter(characters.iter().copied().map(plain)));
    let is_letter = |at: Option<usize>| at.and_then(|at| Letter::new(*text.get(at)?)).is_some();
    let (mut shown, mut at) = (String::new(), 0);
    while at < text.len() {
        let stands_alone = !is_letter(at.checked_sub(1)) && !is_letter(Some(at + word.len()));
        let is_told = word.len() >= TELLING || stands_alone && !word.is_empty();
        if is_told && letters[at..].starts_with(&word) {
            (shown, at) = (shown + MASK, at + word.len());
        } else {
            shown.push(text[at]);
            at += 1;
        }
    }
    shown
}
