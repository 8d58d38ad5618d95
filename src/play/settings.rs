//! The choices that may change at any time.

use super::save::Part;
use crate::json::Json;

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

    const fn new(key: &'static str) -> Self {
        Self { key, is_on: false }
    }

    pub fn toggle(&mut self) {
        self.is_on ^= true;
    }
}

impl Part for Setting {
    const KEY: &'static str = "settings";

    fn decode(&self, stored: &Json) -> Option<Self> {
        Some(Self { is_on: stored.get(self.key).as_bool() == Some(true), ..*self })
    }

    fn encode(&self, _: &Json) -> Json {
        Json::object(vec![(self.key, Json::Bool(self.is_on))])
    }
}
