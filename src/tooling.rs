//! What xtask needs to generate data and assemble the site.

pub use crate::rules::Outcome;
pub use crate::rules::contact::is_email;
pub use crate::rules::language::Language;
use crate::rules::random::Generator;
pub use crate::rules::word::lexicon::{LEXICON, MEANINGS, SCHEDULE, candidates, words};
use crate::rules::word::{Category, Round, lexicon};
pub use crate::rules::word::{Level, Rules, meaning, solve};
pub use crate::text::catalogue::{FILE as CATALOGUE, for_page as catalogue, speak};
use crate::text::{say, spoken};
#[cfg(feature = "render")]
pub use crate::web::render;
pub use crate::web::routes::Route;

/// Mastermind on any board.
pub mod mastermind {
    pub use crate::rules::mastermind::{
        Board, Clue, Code, Codebreaker, Colour, Position, Row, Rows, Split, perfect_guess, strategy,
    };
}

/// A round on a word of a language, unless that has no key for one of its letters.
pub fn round(word: &str, language: Language, rules: Rules) -> Option<Round> {
    let round = crate::play::word::new_round(Some(word), language, rules)?;
    round.secret().can_be_typed(|letter| round.rules().keyboard().has(letter)).then_some(round)
}

/// One of a language's files of words, as a page is to be handed it.
pub fn word_file(language: Language, name: &str) -> &'static str {
    lexicon::files(language).iter().find(|(known, _)| *known == name).map_or("", |(_, text)| text)
}

/// The files of Hangman's categories in a language's folder.
pub fn category_files() -> Vec<String> {
    Category::ALL.map(Category::file).into()
}

/// The same order for the same seed, on any machine.
pub fn shuffle<T>(items: &mut [T], seed: u64) {
    Generator::new(seed).shuffle(items);
}

/// What the page says without the app: each mark in `Index.html` and `public/`, and its text.
pub fn boot_text() -> [(&'static str, String); 12] {
    [
        ("LANGUAGE_CODES", Vec::from_iter(Language::whole().map(Language::code)).join(" ")),
        ("PAGE_LANGUAGE", spoken().code().into()),
        ("TEXT_ABOUT", say!(boot.about_app)),
        ("TEXT_LOADING", say!(boot.loading)),
        ("TEXT_NO_SCRIPT", say!(boot.no_script)),
        ("TEXT_NO_WASM", say!(boot.no_wasm)),
        ("TEXT_NOT_LOADED", say!(boot.not_loaded)),
        ("TEXT_OK", say!(site.ok)),
        ("TEXT_PANICKED", say!(boot.panicked)),
        ("TEXT_RELOAD", say!(site.reload)),
        ("TEXT_SLOW", say!(boot.slow)),
        ("TEXT_TOO_OLD", say!(boot.too_old)),
    ]
}
