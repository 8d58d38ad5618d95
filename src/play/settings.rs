//! The choices that may change at any time.

use serde_json::{Value, json};

use super::save::{Part, Save};
use crate::rules::language::Language;

/// A switch, which is off at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    key: &'static str,
    pub is_on: bool,
}

impl Setting {
    /// Music and sound effects.
    pub const MUSIC: Self = Self::new("music");
    /// A lock in place of the gallows.
    pub const GENTLE: Self = Self::new("gentle");
    /// A warning before a Mastermind guess that a clue has ruled out.
    pub const WARNINGS: Self = Self::new("aid");
    /// Mastermind opens with the computer breaking the code.
    pub const MAKER: Self = Self::new("maker");

    /// Spell it shows each word, though the device could say it.
    pub const LOOK: Self = Self::new("look");
    /// Spell it speaks slowly.
    pub const SLOW: Self = Self::new("slow");

    /// A list's link suggests the teacher's own choices.
    pub const SUGGEST: Self = Self::new("suggest");

    const fn new(key: &'static str) -> Self {
        Self { key, is_on: false }
    }

    pub fn toggle(&mut self) {
        self.is_on ^= true;
    }
}

impl Part for Setting {
    const KEY: &'static str = "settings";
    type Stored = Value;

    fn load(&self, stored: Value) -> Option<Self> {
        Some(Self { is_on: stored[self.key] == true, ..*self })
    }

    fn store(&self, _: &Value) -> Value {
        json!({ self.key: self.is_on })
    }
}

/// One of several things, by its key. It is empty at first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    name: &'static str,
    value: String,
}

impl Choice {
    /// The interface's language.
    pub const LANGUAGE: &str = "language";
    /// The language of the words, where it is set apart from that.
    pub const WORDS: &str = "words";
    /// A [`Layout`](crate::rules::language::Layout).
    pub const KEYS: &str = "keys";
    /// `dark`, `light` or `device`.
    pub const THEME: &str = "theme";
    /// `small`, for young readers.
    pub const LETTERS: &str = "letters";

    /// In a suggestion, any choice as it is at first.
    pub const USUAL: &str = "usual";

    pub fn named(name: &'static str) -> Self {
        Self { name, value: String::new() }
    }

    pub fn set(&mut self, value: &str) {
        self.value = value.into();
    }

    pub fn stored<'a>(save: &'a Save, name: &str) -> &'a str {
        save.stored(Self::KEY)[name].as_str().unwrap_or_default()
    }

    /// What is stored for [`Self::LANGUAGE`] or [`Self::WORDS`], if anything.
    pub fn language_in(save: &Save, name: &str) -> Option<Language> {
        Language::whole_of_tag(Self::stored(save, name))
    }
}

impl Part for Choice {
    const KEY: &'static str = Setting::KEY;
    type Stored = Value;

    fn load(&self, stored: Value) -> Option<Self> {
        Some(Self { name: self.name, value: stored[self.name].as_str().unwrap_or_default().into() })
    }

    fn store(&self, _: &Value) -> Value {
        json!({ self.name: self.value })
    }
}
