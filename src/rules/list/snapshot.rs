//! A list's name and words at one time, which is what a pupil's result is for.

use super::List;
use crate::rules::random::hash;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub title: String,
    pub words: Vec<String>,
}

impl Snapshot {
    /// Clues and setup are no part of it, so changing them outdates no result.
    pub fn of(list: &List) -> Self {
        let words = list.entries().iter().map(|entry| entry.secret().as_str().to_owned());
        Self { title: list.title().into(), words: words.collect() }
    }

    pub fn id(&self) -> u32 {
        hash(0, self.describe().as_bytes()) as u32
    }

    /// The name and then the words, a line each.
    pub fn describe(&self) -> String {
        [&self.title, "\n", &self.words.join("\n")].concat()
    }

    pub fn described(description: &str) -> Option<Self> {
        let (title, words) = description.split_once('\n')?;
        Some(Self { title: title.into(), words: words.split('\n').map(String::from).collect() })
    }
}
