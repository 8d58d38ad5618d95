//! The messages of `data/languages`, a module for each section.
//!
//! Their text is data. A native build carries it all; a page is handed its own language's.

#![allow(non_camel_case_types, reason = "each struct is named by its message's key")]

use std::cell::{Cell, RefCell};

use super::pattern;
use crate::rules::language::Language;
use crate::rules::mastermind::Code;
use crate::rules::word::Letter;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message as text: `say!(word.miss, letter)`, or `say!(game.best, best = streak.best)`.
macro_rules! say {
    ($section:ident.$key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::catalogue::$section::$key {
            $($name: $crate::text::catalogue::say!(@value $name $($value)?)),*
        }
        .text()
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}
pub(crate) use say;

/// The name of the catalogue in a page.
pub const FILE: &str = "catalogue";

/// For each language, its compiled messages.
#[cfg(not(target_arch = "wasm32"))]
static CARRIED: &[&[&str]] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
#[cfg(target_arch = "wasm32")]
static CARRIED: &[&[&str]] = &[];

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static HANDED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Has everything said in a whole language from now on.
pub fn speak(language: Language) {
    SPOKEN.set(language);
}

/// The interface's language.
pub fn spoken() -> Language {
    SPOKEN.get()
}

/// That language's messages, a line each, as a page is to be handed them.
pub fn for_page() -> String {
    CARRIED[spoken().index()][..ON_PAGES].join("\n")
}

/// The invitation to a whole language, in that language.
pub fn offer(language: Language) -> &'static str {
    OFFERS[language.index()]
}

/// Takes what [`for_page`] gave.
pub fn hand_over(messages: &'static str) {
    HANDED.set(messages.split('\n').collect());
}

fn text(index: usize, arguments: &[&dyn Argument]) -> String {
    let message = match CARRIED.get(spoken().index()) {
        Some(carried) => carried[index],
        None => HANDED.with_borrow(|handed| handed[index]),
    };
    pattern::fill(message, &Vec::from_iter(arguments.iter().map(|argument| argument.text())))
}

/// What may fill a placeholder. A count has its thousands set apart; a year or a serial number,
/// which is an `i32`, does not.
pub trait Argument {
    fn text(&self) -> String;
}

impl Argument for usize {
    fn text(&self) -> String {
        let digits = self.to_string();
        match *self {
            ..1000 => digits,
            _ => say!(site.thousands, thousands = self / 1000, rest = &digits[digits.len() - 3..]),
        }
    }
}

impl Argument for u32 {
    fn text(&self) -> String {
        (*self as usize).text()
    }
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn text(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
as_displayed!(u8, u16, i32, char, &str, String, &String, Letter, Code);

#[test]
fn counts_are_grouped_and_choose_their_plural() {
    let possible = |codes: usize| say!(mastermind.possible, codes);
    assert_eq!(
        [1, 1296, 2_000_005].map(possible),
        ["1 code was possible", "1,296 codes were possible", "2,000,005 codes were possible"]
    );
}
