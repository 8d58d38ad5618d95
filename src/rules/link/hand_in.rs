//! A pupil's own report of a pass through a list. It names the list, and holds none of its words.

use super::{LinkError, fragment, on_site};
use crate::rules::challenge::Name;
use crate::rules::list::{Activity, List, Snapshot, plain_line};

pub(super) const PATH: &str = "homework";
/// Its activity follows, on the same line.
const KIND: &str = "h ";
/// Enough of a list's name to know it by.
const TITLE_KEPT: usize = 30;
const MOST_MISSES: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub activity: Activity,
    /// The id of the list's [`Snapshot`].
    pub edition: u32,
    pub title: String,
    pub attempt: Attempt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub pupil: Name,
    /// A random number that the device keeps. It tells a second attempt from a namesake.
    pub device: u32,
    /// It grows with each pass through the list on that device.
    pub pass: u32,
    /// How often each word was missed, in the list's order.
    pub misses: Vec<u8>,
}

impl Attempt {
    /// With no name yet.
    pub fn new(device: u32, pass: u32, misses: &[u8]) -> Self {
        let misses = misses.iter().map(|&count| count.min(MOST_MISSES)).collect();
        Self { pupil: Name::default(), device, pass, misses }
    }

    /// One line, with the name last.
    pub fn describe(&self) -> String {
        let misses = String::from_iter(self.misses.iter().map(|count| char::from(b'0' + count)));
        format!("{:x} {} {misses} {}", self.device, self.pass, self.pupil.as_str())
    }

    pub fn described(description: &str) -> Option<Self> {
        let mut parts = description.splitn(4, ' ');
        let device = u32::from_str_radix(parts.next()?, 16).ok()?;
        let pass = parts.next()?.parse().ok()?;
        let digits = parts.next().filter(|it| (1..=List::MAX_ENTRIES).contains(&it.len()))?;
        let misses =
            digits.chars().map(|it| Some(it.to_digit(10)? as u8)).collect::<Option<_>>()?;
        Some(Self { pupil: Name::new(parts.next()?)?, device, pass, misses })
    }
}

impl HandIn {
    pub fn new(list: &List, activity: Activity, attempt: Attempt) -> Self {
        let title = plain_line(&String::from_iter(list.title().chars().take(TITLE_KEPT)));
        Self { activity, edition: Snapshot::of(list).id(), title, attempt }
    }

    /// The link that takes it to the teacher's results.
    pub fn link(&self, site_url: &str) -> String {
        [&on_site(site_url, PATH), "#", &self.fragment()].concat()
    }

    pub fn fragment(&self) -> String {
        let Self { activity, edition, title, attempt } = self;
        let (activity, attempt) = (activity.key(), attempt.describe());
        fragment::encode(&format!("{KIND}{activity}\n{edition:x}\n{title}\n{attempt}"))
    }

    /// Reads a link, or the part of one after its `#`. `None` if it is sound, and of another kind.
    pub fn from_link(link: &str) -> Result<Option<Self>, LinkError> {
        let description = fragment::decode(fragment::of(link))?;
        let Some(rest) = description.strip_prefix(KIND) else { return Ok(None) };
        let mut lines = rest.split('\n');
        let activity = lines.next().and_then(Activity::with_key).ok_or(LinkError::Newer)?;
        let mut read = || {
            let edition = u32::from_str_radix(lines.next()?, 16).ok()?;
            let title =
                lines.next().filter(|it| it.chars().count() <= TITLE_KEPT).map(plain_line)?;
            Some(Self { activity, edition, title, attempt: Attempt::described(lines.next()?)? })
        };
        read().map(Some).ok_or(LinkError::Damaged)
    }
}
