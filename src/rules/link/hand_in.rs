//! A pupil's own report of a pass through a list, with the words that it was on.

use super::{LinkError, Rest, fragment, on_site};
use crate::rules::challenge::Name;
use crate::rules::id::{Id, Malformed, field};
use crate::rules::list::{Activity, List, Snapshot, plain_line};
use crate::rules::list_result::{Answer, Learner, ListResult};
use crate::rules::moment::Moment;

pub(super) const PATH: &str = "homework";
/// The page on which the pupil gives their name. Its address holds the hand-in too.
pub(super) const FORM_PATH: &str = "hand-in";
/// Starts an edition and its results. A link may hold several, one after another.
const KIND: &str = "r ";
/// A hand-in from before ids. Its activity follows, on the same line.
const RELEASED_KIND: &str = "h ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub snapshot: Snapshot,
    pub result: ListResult,
}

impl HandIn {
    /// As it is once a pupil has given this name, which may be empty, on this device.
    pub fn signed(&self, device: u32, name: Name) -> Self {
        let result =
            ListResult { learner: Learner::on_device(device, name), ..self.result.clone() };
        Self { result, snapshot: self.snapshot.clone() }
    }

    pub fn is_from(&self, device: u32) -> bool {
        self.result.learner == Learner::on_device(device, self.result.learner.name.clone())
    }

    pub fn has_name(&self) -> bool {
        !self.result.learner.name.as_str().is_empty()
    }

    /// The link that takes it to the teacher's results.
    pub fn link(&self, site_url: &str) -> String {
        [&on_site(site_url, PATH), "#", &self.fragment()].concat()
    }

    pub fn fragment(&self) -> String {
        let Snapshot { list, edition, at, title, words } = &self.snapshot;
        let mut lines =
            vec![format!("{KIND}{list} {edition} {at} {} 1", words.len()), title.clone()];
        lines.extend(words.iter().map(ToString::to_string).chain([self.result.to_string()]));
        fragment::encode_shortest(&lines.join("\n"))
    }

    /// Those in a link, or in the part of one after its `#`. A sound link of another kind has none.
    pub fn all_in(link: &str) -> Result<Vec<Self>, LinkError> {
        let description = fragment::decode(fragment::of(link))?;
        let (mut lines, mut all) = (description.split('\n'), Vec::new());
        if let Some(rest) = description.strip_prefix(RELEASED_KIND) {
            return read_released(&mut rest.split('\n')).map(|hand_in| vec![hand_in]);
        }
        while let Some(heading) = lines.next().and_then(|line| line.strip_prefix(KIND)) {
            let (snapshot, count) = read_snapshot(heading, &mut lines).map_err(damaged)?;
            for _ in 0..count {
                let result = read_result(lines.next().unwrap_or_default(), &snapshot)?;
                all.push(Self { snapshot: snapshot.clone(), result });
            }
        }
        Ok(all)
    }

    /// One from before ids. `attempt` is the device's number, the pass, the misses and the name.
    pub fn released(activity: Activity, list: Id, title: &str, attempt: &str) -> Option<Self> {
        let mut fields = attempt.splitn(4, ' ');
        let device = u32::from_str_radix(fields.next()?, 16).ok()?;
        let pass = fields.next()?.parse().ok()?;
        let digits = fields.next().filter(|it| (1..=List::MAX_ENTRIES).contains(&it.len()))?;
        let answer = |digit: char| Some(Answer::new(digit.to_digit(10)? as u8, false, ""));
        let answers = digits.chars().map(answer).collect::<Option<Vec<_>>>()?;
        let result = ListResult {
            id: ListResult::id_of(device, activity, pass, &answers),
            learner: Learner::on_device(device, Name::new(fields.next()?)?),
            edition: Id::default(),
            activity,
            at: Moment(pass),
            answers: answers.into_iter().map(Some).collect(),
        };
        let snapshot = Snapshot { list, title: read_title(title).ok()?, ..Snapshot::default() };
        Some(Self { snapshot, result })
    }
}

/// The snapshot, and how many results follow it.
fn read_snapshot(heading: &str, lines: &mut Rest) -> Result<(Snapshot, usize), Malformed> {
    let fields = &mut heading.split(' ');
    let (list, edition, at) = (field(fields)?, field(fields)?, field(fields)?);
    let (words, results): (usize, usize) = (field(fields)?, field(fields)?);
    let title = read_title(lines.next().ok_or(Malformed)?)?;
    let words = (0..words).map(|_| field(lines)).collect::<Result<_, _>>()?;
    Ok((Snapshot { list, edition, at, title, words }, results))
}

fn read_result(line: &str, snapshot: &Snapshot) -> Result<ListResult, LinkError> {
    let activity = line.split_once(' ').ok_or(LinkError::Damaged)?.0;
    Activity::with_key(activity).ok_or(LinkError::Newer)?;
    let result: ListResult = line.parse().map_err(damaged)?;
    let has_its_words = [0, result.answers.len()].contains(&snapshot.words.len());
    (has_its_words && result.edition == snapshot.edition)
        .then_some(result)
        .ok_or(LinkError::Damaged)
}

fn read_released(lines: &mut Rest) -> Result<HandIn, LinkError> {
    let activity = lines.next().and_then(Activity::with_key).ok_or(LinkError::Newer)?;
    let mut read = || {
        let list = Id::new(u32::from_str_radix(lines.next()?, 16).ok()?.into());
        HandIn::released(activity, list, lines.next()?, lines.next()?)
    };
    read().ok_or(LinkError::Damaged)
}

fn read_title(line: &str) -> Result<String, Malformed> {
    (line.chars().count() <= List::MAX_TITLE).then(|| plain_line(line)).ok_or(Malformed)
}

fn damaged(_: Malformed) -> LinkError {
    LinkError::Damaged
}
