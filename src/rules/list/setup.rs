//! How a teacher has set a list to be played.

use crate::rules::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Activity {
    #[default]
    Hangman,
    Spelling,
}

impl Activity {
    pub const ALL: [Self; 2] = [Self::Hangman, Self::Spelling];

    /// What a link or a save calls it, which is also the path of its page.
    pub fn key(self) -> &'static str {
        ["hangman", "spell"][self as usize]
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|activity| activity.key() == key)
    }
}

/// The default is how the first release played every list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub activity: Activity,
    /// `None` if it was not stated, or is none that has an alphabet here.
    pub language: Option<Language>,
    /// Hangman shows the lock, and never the gallows.
    pub is_gentle: bool,
    /// In Spell it, a wrong capital is a mistake.
    pub counts_capitals: bool,
}

const GENTLE: &str = "lock";
const CAPITALS: &str = "caps";

impl Setup {
    /// A key for each choice that is not the default, with spaces between.
    pub fn describe(self) -> String {
        let keys = [
            (self.activity != Activity::default()).then(|| self.activity.key()),
            self.language.map(Language::code),
            self.is_gentle.then_some(GENTLE),
            self.counts_capitals.then_some(CAPITALS),
        ];
        Vec::from_iter(keys.into_iter().flatten()).join(" ")
    }

    /// `None` if it has a key that only a later release knows.
    pub fn described(description: &str) -> Option<Self> {
        let mut setup = Self::default();
        for key in description.split_terminator(' ') {
            match (key, Activity::with_key(key)) {
                (GENTLE, _) => setup.is_gentle = true,
                (CAPITALS, _) => setup.counts_capitals = true,
                (_, Some(activity)) => setup.activity = activity,
                (code, None) => setup.language = Some(Language::of_tag(code)?),
            }
        }
        Some(setup)
    }
}
