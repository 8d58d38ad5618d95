//! The name that the player gives in their links.

use serde_json::{Value, json};

use crate::play::save::Part;
use crate::rules::challenge::Name;

/// As typed, so that a field can show it back with its spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature(String);

impl Signature {
    /// What is past the limit is cut off.
    pub fn new(typed: &str) -> Self {
        Self(typed.chars().take(Name::MAX_LENGTH).collect())
    }

    pub fn typed(&self) -> &str {
        &self.0
    }

    pub fn name(&self) -> Name {
        Name::new(&self.0).unwrap_or_default()
    }
}

impl Part for Signature {
    const KEY: &'static str = "settings";
    type Stored = Value;

    fn load(&self, stored: Value) -> Option<Self> {
        Some(Self::new(stored["name"].as_str().unwrap_or_default()))
    }

    fn store(&self, _: &Value) -> Value {
        json!({ "name": self.0 })
    }
}
