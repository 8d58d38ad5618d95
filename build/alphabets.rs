//! Reads each language's `alphabet.txt`. A field becomes an array of its own, so that a page carries
//! only the fields that it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::language::{Language, Result};
use crate::layouts;
use crate::tables::key_for;

const FIELDS: [&str; 9] =
    ["name", "letters", "keys", "accents", "finds", "spellings", "one", "endings", "pairs"];
const REQUIRED: [&str; 3] = ["name", "letters", "keys"];

pub struct Alphabet(BTreeMap<String, String>);

impl Alphabet {
    pub fn parse(text: &str) -> Result<Self> {
        let mut alphabet = Self(BTreeMap::new());
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let (name, value) = line.split_once(':').unwrap_or((line, ""));
            if !FIELDS.contains(&name.trim()) {
                return Err(format!("“{name}” is none of {FIELDS:?}").into());
            }
            alphabet.0.insert(name.trim().into(), value.trim().into());
        }
        let set = |field| BTreeSet::from_iter(alphabet.field(field).replace(' ', "").chars());
        let rules = ["finds", "spellings"].map(|field| alphabet.field(field)).join(" ");
        let is_rule = |rule: &str| rule.split_once('=').is_some_and(|it| it.0.chars().count() == 1);
        if let Some(name) = REQUIRED.iter().find(|name| alphabet.field(name).is_empty()) {
            Err(format!("it has no {name}").into())
        } else if let Some(letter) = set("letters").symmetric_difference(&set("keys")).next() {
            Err(format!("{letter} is in only one of letters and keys").into())
        } else if let Some(rule) = rules.split_whitespace().find(|rule| !is_rule(rule)) {
            Err(format!("“{rule}” is not a letter, =, and other letters").into())
        } else {
            Ok(alphabet)
        }
    }

    pub fn field(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// Turkish pairs `i` with `İ`. A letter such as `ß`, whose capital is two, stays.
    fn capitals(&self, text: &str) -> String {
        let capital = |letter: char| match letter.to_uppercase() {
            _ if letter == 'i' && self.field("letters").contains('ı') => 'İ',
            mut capital if capital.len() == 1 => capital.next().unwrap_or(letter),
            _ => letter,
        };
        text.chars().map(capital).collect()
    }

    /// Each character that is not found by the key of its base letter, followed by its keys.
    fn finds(&self) -> String {
        let own =
            self.field("letters").chars().map(|letter| (letter.to_string(), letter.to_string()));
        let own =
            own.filter(|(letter, _)| letter.chars().map(key_for).ne(self.capitals(letter).chars()));
        let both_cases = |(letter, keys): (String, String)| {
            [letter.clone() + &self.capitals(&keys), self.capitals(&(letter + &keys))]
        };
        Vec::from_iter(own.chain(self.rules("finds")).flat_map(both_cases)).join(" ")
    }

    fn spellings(&self) -> String {
        Vec::from_iter(self.rules("spellings").map(|(key, other)| self.capitals(&(key + &other))))
            .join(" ")
    }

    /// Each letter whose capital ASCII does not know, followed by that. Of a language that is only for
    /// lists, only those that ASCII would get wrong.
    fn cases(&self, is_whole: bool) -> String {
        let letters = self.field("letters").chars().chain(self.field("accents").chars());
        let pair = |letter: String| letter.clone() + &self.capitals(&letter);
        let pairs = letters.filter(|it| is_whole || it.is_ascii()).map(String::from).map(pair);
        Vec::from_iter(pairs.filter(|pair| !pair.is_ascii())).join(" ")
    }

    fn rules(&self, field: &str) -> impl Iterator<Item = (String, String)> {
        let rules = self.field(field).split_whitespace().filter_map(|rule| rule.split_once('='));
        rules.map(|(letter, others)| (letter.into(), others.into()))
    }
}

pub fn write(languages: &[Language], out: &Path) -> Result<()> {
    let whole = languages.iter().filter(|language| language.is_whole).count();
    let mut code = format!("pub const WHOLE: u8 = {whole};\n");
    let mut array = |name: &str, of: &dyn Fn(&Language) -> String| {
        writeln!(
            code,
            "pub static {name}: &[&str] = &{:?};",
            Vec::from_iter(languages.iter().map(of))
        )
    };
    array("CODE", &|it| it.code.clone())?;
    for field in ["name", "accents", "endings", "pairs"] {
        array(&field.to_uppercase(), &|it| it.alphabet.field(field).into())?;
    }
    array("LAYOUTS", &|it| {
        let [letters, keys] =
            ["letters", "keys"].map(|field| it.alphabet.capitals(it.alphabet.field(field)));
        layouts::all(&letters, &keys)
    })?;
    array("FINDS", &|it| it.alphabet.finds())?;
    array("SPELLINGS", &|it| it.alphabet.spellings())?;
    array("CASES", &|it| it.alphabet.cases(it.is_whole))?;
    Ok(fs::write(out.join("alphabets.rs"), code)?)
}
