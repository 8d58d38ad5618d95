//! Which list this is, and which of its editions.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::rules::id::{Id, Malformed, field};
use crate::rules::moment::Moment;
use crate::rules::random::hash;

/// How many characters each edition adds to a trail.
const TAG: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edition {
    pub list: Id,
    /// It is not known for a list from before ids, or one that was never saved.
    pub at: Moment,
    /// A tag for each edition, from the first to this one. A number alone could not tell a later
    /// edition from another edit of the same one.
    trail: String,
    /// A list from before ids had another id before each edit, and old links and results name those.
    pub former: BTreeSet<Id>,
}

impl Edition {
    /// What a list with no id of its own goes by. Released hand-ins name their list by this hash.
    pub fn id_from_words<'a>(title: &str, words: impl Iterator<Item = &'a str>) -> Id {
        let lines = words.fold(title.to_owned(), |lines, word| lines + "\n" + word);
        Id::new((hash(0, lines.as_bytes()) as u32).into())
    }

    pub(super) fn undated(list: Id, content: &str) -> Self {
        let at = Moment::default();
        Self { list, at, trail: tag(at, content), former: BTreeSet::new() }
    }

    pub(super) fn first(list: Id, content: &str, now: Moment) -> Self {
        Self { trail: String::new(), ..Self::undated(list, "") }.next(content, now)
    }

    pub(super) fn next(&self, content: &str, now: Moment) -> Self {
        let at = now.after(self.at);
        Self { at, trail: self.trail.clone() + &tag(at, content), ..self.clone() }
    }

    /// Tells it from the list's other editions, in a result. Those with no date have the same words.
    pub fn key(&self) -> Id {
        if self.at.is_known() { Id::of(0, &self.trail) } else { Id::default() }
    }

    pub fn is(&self, other: &Self) -> bool {
        (self.list, self.at, &self.trail) == (other.list, other.at, &other.trail)
    }

    /// Whether this was made from `other`, by any number of edits.
    pub fn replaces(&self, other: &Self) -> bool {
        if self.list == other.list {
            return self.trail.len() > other.trail.len() && self.trail.starts_with(&other.trail);
        }
        // A list that was edited and then edited back leaves two that each name the other.
        let is_mutual = !self.at.is_known() && other.former.contains(&self.list);
        !other.at.is_known() && self.former.contains(&other.list) && !is_mutual
    }
}

fn tag(at: Moment, content: &str) -> String {
    let digits = format!("{:0>TAG$}", Id::of(at.0.into(), content).to_string());
    digits[digits.len() - TAG..].into()
}

impl Display for Edition {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.list, self.at, self.trail)?;
        self.former.iter().try_for_each(|id| write!(out, " {id}"))
    }
}

impl FromStr for Edition {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let fields = &mut line.split(' ');
        let (list, at, trail): (_, _, String) = (field(fields)?, field(fields)?, field(fields)?);
        let former = fields.map(str::parse).collect::<Result<_, _>>()?;
        let is_whole = !trail.is_empty() && trail.len().is_multiple_of(TAG);
        let is_sound = is_whole && trail.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_sound.then_some(Self { list, at, trail, former }).ok_or(Malformed)
    }
}

serde_plain::derive_serialize_from_display!(Edition);
serde_plain::derive_deserialize_from_fromstr!(Edition, "an edition");
