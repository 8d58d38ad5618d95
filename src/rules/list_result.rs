//! How one learner did on one pass through a list. It never changes.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::challenge::Name;
use super::id::{Id, Malformed, field};
use super::list::{Activity, List, plain_line};
use super::moment::Moment;
use super::spelling::MAX_ANSWER;

const MOST_MISSES: u8 = 9;
const NOT_ASKED: char = '.';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListResult {
    pub id: Id,
    pub learner: Learner,
    /// The edition's [`key`](super::list::Edition::key).
    pub edition: Id,
    pub activity: Activity,
    pub at: Moment,
    /// For each of the edition's words, if it was asked.
    pub answers: Vec<Option<Answer>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    pub id: Id,
    /// It is empty until they give one.
    pub name: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub misses: u8,
    /// The word was shown before it was written.
    pub was_seen: bool,
    /// The first wrong spelling, where there was one.
    pub typed: String,
}

impl Learner {
    /// Whoever gives this name, in any capitals, on the device that drew this random number.
    pub fn on_device(device: u32, name: Name) -> Self {
        Self { id: Id::of(device.into(), &name.as_str().to_lowercase()), name }
    }
}

impl Answer {
    pub fn new(misses: u8, was_seen: bool, typed: &str) -> Self {
        let typed = String::from_iter(typed.chars().take(if misses > 0 { MAX_ANSWER } else { 0 }));
        Self { misses: misses.min(MOST_MISSES), was_seen, typed: plain_line(&typed) }
    }

    /// Its misses as a digit, or from `a` to `j` if the word was seen.
    fn mark(&self) -> char {
        char::from(if self.was_seen { b'a' } else { b'0' } + self.misses)
    }
}

impl ListResult {
    /// `seed` is the random number of the pass. One from before ids has its device's instead, and so
    /// has the id of the hand-in that was made of it then.
    pub fn id_of(seed: u32, activity: Activity, pass: u32, answers: &[Answer]) -> Id {
        let marks = String::from_iter(answers.iter().map(Answer::mark));
        Id::of(seed.into(), &format!("{} {pass} {marks}", activity.key()))
    }

    /// How many words were right first time, and how many were asked.
    pub fn score(&self) -> (usize, usize) {
        let asked = self.answers.iter().flatten();
        (asked.clone().filter(|answer| answer.misses == 0).count(), asked.count())
    }
}

/// One line, the same in a link and in storage.
impl Display for ListResult {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { id, learner, edition, activity, at, answers } = self;
        let mark = |answer: &Option<Answer>| answer.as_ref().map_or(NOT_ASKED, Answer::mark);
        let (activity, marks) = (activity.key(), String::from_iter(answers.iter().map(mark)));
        let missed = answers.iter().flatten().filter(|answer| answer.misses > 0);
        let texts = [learner.name.as_str()].into_iter().chain(missed.map(|it| it.typed.as_str()));
        let texts = Vec::from_iter(texts).join("\t");
        write!(out, "{activity} {id} {} {edition} {at} {marks}\t{}", learner.id, texts.trim_end())
    }
}

impl FromStr for ListResult {
    type Err = Malformed;

    /// Fields after the marks are a later release's, and are passed over.
    fn from_str(line: &str) -> Result<Self, Malformed> {
        let mut texts = line.split('\t');
        let fields = &mut texts.next().unwrap_or_default().split(' ');
        let activity = fields.next().and_then(Activity::with_key).ok_or(Malformed)?;
        let (id, learner, edition, at) =
            (field(fields)?, field(fields)?, field(fields)?, field(fields)?);
        let marks = fields.next().filter(|it| (1..=List::MAX_ENTRIES).contains(&it.len()));
        let name = Name::new(texts.next().unwrap_or_default()).ok_or(Malformed)?;
        let mut answer = |misses: u8, was_seen| {
            let typed = if misses > 0 { texts.next() } else { None };
            Some(Answer::new(misses, was_seen, typed.unwrap_or_default()))
        };
        let answers = marks.ok_or(Malformed)?.chars().map(|mark| match mark {
            '0'..='9' => Ok(answer(mark as u8 - b'0', false)),
            'a'..='j' => Ok(answer(mark as u8 - b'a', true)),
            NOT_ASKED => Ok(None),
            _ => Err(Malformed),
        });
        let answers = answers.collect::<Result<_, _>>()?;
        Ok(Self { id, learner: Learner { id: learner, name }, edition, activity, at, answers })
    }
}

serde_plain::derive_serialize_from_display!(ListResult);
serde_plain::derive_deserialize_from_fromstr!(ListResult, "a result");
