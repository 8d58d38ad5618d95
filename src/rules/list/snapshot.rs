//! The name and the words of one edition, which is what a result's marks refer to.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Entry, List};
use crate::rules::id::{Id, Malformed};
use crate::rules::moment::Moment;
use crate::rules::word::Secret;

/// It never changes, so results keep their words when the list is edited or deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub list: Id,
    /// The edition's [`key`](super::Edition::key).
    pub edition: Id,
    pub at: Moment,
    pub title: String,
    /// A released hand-in had none.
    pub words: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub id: Id,
    pub spelling: String,
}

impl Snapshot {
    pub fn of(list: &List) -> Self {
        let word = |it: &Entry| Word { id: it.id(), spelling: it.secret().as_str().into() };
        let (edition, words) = (list.edition(), list.entries().iter().map(word).collect());
        let title = list.title().into();
        Self { list: edition.list, edition: edition.key(), at: edition.at, title, words }
    }

    pub fn spellings(&self) -> Vec<&str> {
        self.words.iter().map(|word| word.spelling.as_str()).collect()
    }
}

/// The spelling, and after a tab the id of a word that has been corrected.
impl Display for Word {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.id == Entry::first_id(&self.spelling) {
            true => out.write_str(&self.spelling),
            false => write!(out, "{}\t{}", self.spelling, self.id),
        }
    }
}

impl FromStr for Word {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let (spelling, id) = match line.split_once('\t') {
            Some((spelling, id)) => (spelling, id.parse()?),
            None => (line, Entry::first_id(line)),
        };
        Secret::with_asides(spelling).map_err(|_| Malformed)?;
        Ok(Self { id, spelling: spelling.into() })
    }
}

serde_plain::derive_serialize_from_display!(Word);
serde_plain::derive_deserialize_from_fromstr!(Word, "a word");
