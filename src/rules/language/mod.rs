//! The languages. Each is a folder in `data/languages`, whose `alphabet.txt` says what its letters are.

mod guess;
mod layout;

pub use layout::Layout;

mod data {
    include!(concat!(env!("OUT_DIR"), "/alphabets.rs"));
}

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    /// Every one that a list may be in.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..data::CODE.len() as u8).map(Self)
    }

    /// Those that have an interface and words of their own.
    pub fn whole() -> impl Iterator<Item = Self> {
        (0..data::WHOLE).map(Self)
    }

    /// The language of a tag such as `fr`, `fr-CA` or `fr_CA`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let length = tag.bytes().take_while(u8::is_ascii_alphabetic).count();
        Self::all().find(|it| it.code().as_bytes().eq_ignore_ascii_case(&tag.as_bytes()[..length]))
    }

    /// The same, if it is whole.
    pub(crate) fn whole_of_tag(tag: &str) -> Option<Self> {
        Self::of_tag(tag).filter(|language| language.0 < data::WHOLE)
    }

    /// Its place among the whole ones, which come first.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The name of its folder.
    pub fn code(self) -> &'static str {
        data::CODE[self.index()]
    }

    /// Its code, unless it is English: whatever was saved or linked without one is English's.
    pub(crate) fn mark(self) -> Option<&'static str> {
        (self != Self::ENGLISH).then(|| self.code())
    }

    /// What comes between the site's base and a route, on its pages.
    pub fn prefix(self) -> String {
        self.mark().map(|code| [code, "/"].concat()).unwrap_or_default()
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        data::NAME[self.index()]
    }

    /// Its own letters as capitals, in alphabetical order.
    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        Layout::Abc.rows(self).chars().filter(|key| *key != ' ')
    }

    pub(crate) fn has_letter(self, capital: char) -> bool {
        Layout::Usual.rows(self).chars().any(|own| own == capital)
    }

    /// The other forms that its letters take, in lower case.
    pub(crate) fn accents(self) -> &'static str {
        data::ACCENTS[self.index()]
    }

    /// Each ending that makes another form of a word, and the letters that it replaces.
    pub(crate) fn endings(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let rules = data::ENDINGS[self.index()].split_terminator(' ');
        rules.map(|rule| rule.split_once('=').unwrap_or((rule, "")))
    }

    /// The keys that find a character, where that is not the key of its base letter: Ñ for Spanish
    /// `ñ`, and O and E for French `œ`.
    pub(crate) fn keys_for(self, character: char) -> Option<&'static str> {
        look_up(data::FINDS[self.index()], character)
    }

    /// How else a key's letter is commonly written: AE for German Ä.
    pub(crate) fn other_spelling(self, key: char) -> Option<&'static str> {
        look_up(data::SPELLINGS[self.index()], key)
    }

    /// A word in capitals, with no need of Unicode's tables. `None` if it has a letter beyond ASCII
    /// that is not a whole language's own.
    pub(crate) fn capitals(self, word: &str) -> Option<String> {
        let mut capitals = String::new();
        for letter in word.chars() {
            match look_up(data::CASES[self.index()], letter) {
                Some(capital) => capitals += capital,
                None => capitals.push(letter.is_ascii().then(|| letter.to_ascii_uppercase())?),
            }
        }
        Some(capitals)
    }

    /// Whether it pairs `I` with `ı` and `İ` with `i`, as Turkish does.
    pub(crate) fn has_dotless_i(self) -> bool {
        self.keys_for('i').is_some()
    }

    /// Any letter in lower case.
    pub(crate) fn small(self, letter: char) -> char {
        match letter {
            'I' if self.has_dotless_i() => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    /// The reverse. A letter such as `ß`, whose capital is two, stays.
    pub(crate) fn capital(self, letter: char) -> char {
        match letter.to_uppercase() {
            _ if letter == 'i' && self.has_dotless_i() => 'İ',
            mut capital if capital.len() == 1 => capital.next().unwrap_or(letter),
            _ => letter,
        }
    }
}

/// In a table of entries with spaces between, what follows a character at the start of one.
fn look_up(table: &'static str, character: char) -> Option<&'static str> {
    table.split_terminator(' ').find_map(|entry| entry.strip_prefix(character))
}
