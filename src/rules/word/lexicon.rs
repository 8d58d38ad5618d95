//! Each whole language's words. They are data: a native build carries them all, and a page is handed
//! those that it needs.

use std::cell::RefCell;

use super::{Level, Round, lines};
use crate::rules::language::Language;

/// A word a line, followed by a digit that has a bit for each level that deals it.
pub const LEXICON: &str = "lexicon.txt";
/// The daily's words in the order of their days. Frozen: any edit would move dailies.
pub const SCHEDULE: &str = "schedule.txt";
/// A word a line, with a tab before its meaning.
pub const MEANINGS: &str = "words/meanings.txt";

/// For each language, those and the other files of words in its folder.
#[cfg(not(target_arch = "wasm32"))]
static FILES: &[&[(&str, &str)]] = include!(concat!(env!("OUT_DIR"), "/word_files.rs"));
#[cfg(target_arch = "wasm32")]
static FILES: &[&[(&str, &str)]] = &[];

thread_local! {
    static HANDED: RefCell<Vec<(Language, &'static str, &'static str)>> = const { RefCell::new(Vec::new()) };
}

/// The files that this build carries of a language, by name.
pub fn files(language: Language) -> &'static [(&'static str, &'static str)] {
    FILES.get(language.index()).copied().unwrap_or_default()
}

/// Hands over a language's [`LEXICON`] or [`SCHEDULE`].
pub fn add(language: Language, name: &'static str, text: &'static str) {
    HANDED.with_borrow_mut(|handed| handed.push((language, name, text)));
}

/// One of a language's files. It is empty if it is not here.
pub fn file(language: Language, name: &str) -> &'static str {
    let handed = HANDED
        .with_borrow(|all| all.iter().find(|it| it.0 == language && it.1 == name).map(|it| it.2));
    let carried = || files(language).iter().find(|it| it.0 == name).map(|it| it.1);
    handed.or_else(carried).unwrap_or_default()
}

/// The words that a level deals, in lower case. Each can be won within its attempts.
pub fn words(language: Language, level: Level) -> Vec<&'static str> {
    let dealt = |line: &'static str| {
        let (word, levels) = line.split_at_checked(line.len().checked_sub(1)?)?;
        (levels.as_bytes()[0] >> level as u8 & 1 == 1).then_some(word)
    };
    file(language, LEXICON).lines().filter_map(dealt).collect()
}

/// The list that a round of Decrypt is dealt from. Any other round has none.
pub fn words_for(round: &Round) -> Vec<&'static str> {
    round.rules().level().map(|level| words(round.language(), level)).unwrap_or_default()
}

/// A level's words before the unfair ones are held back.
pub fn candidates(language: Language, level: Level) -> Vec<&'static str> {
    let mut words = lines(file(language, "words/common.txt"));
    if level != Level::Easy {
        words.append(&mut lines(file(language, "words/familiar.txt")));
    }
    words
}
