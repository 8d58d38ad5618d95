//! Where records are kept: a browser's storage, or the map in an export.

use std::collections::BTreeMap;

use serde_json::Value;

/// There is no room for more, or nothing can be stored at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

pub trait Records {
    /// It may give keys that are no record's.
    fn keys(&self) -> Vec<String>;
    /// `None` if there is nothing, or nothing that is JSON.
    fn get(&self, key: &str) -> Option<Value>;
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Full>;
    fn delete(&mut self, key: &str);
    /// Whether so many more characters would fit.
    fn has_room(&self, characters: usize) -> bool;

    /// How many characters a record takes.
    fn size_of(&self, key: &str, value: &Value) -> usize {
        key.len() + value.to_string().chars().count()
    }
}

pub type Memory = BTreeMap<String, Value>;

impl Records for Memory {
    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<Value> {
        self.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), Full> {
        self.insert(key.into(), value.clone());
        Ok(())
    }

    fn delete(&mut self, key: &str) {
        self.remove(key);
    }

    fn has_room(&self, _: usize) -> bool {
        true
    }
}
