//! The attempts at one edition of a list, in one activity, as they are stored.

use crate::json::Json;
use crate::rules::link::{Attempt, HandIn};
use crate::rules::list::{Activity, Snapshot};

pub(super) struct Pile {
    pub edition: u32,
    pub activity: Activity,
    pub title: String,
    /// `None` until the list has been on this device's shelf.
    pub words: Option<Vec<String>>,
    pub attempts: Vec<Attempt>,
}

impl Pile {
    pub fn of(hand_in: &HandIn) -> Self {
        let HandIn { activity, edition, title, attempt } = hand_in.clone();
        Self { edition, activity, title, words: None, attempts: vec![attempt] }
    }

    pub fn decode(stored: &Json) -> Option<Self> {
        let texts = |name| Some(stored.get(name).as_list()?.iter().filter_map(Json::as_text));
        Some(Self {
            edition: stored.get("edition").as_number()?,
            activity: Activity::with_key(stored.get("activity").as_text()?)?,
            title: stored.get("title").as_text()?.into(),
            words: texts("words").map(|words| words.map(String::from).collect()),
            attempts: texts("attempts")?.filter_map(Attempt::described).collect(),
        })
    }

    pub fn is_stored_as(&self, stored: &Json) -> bool {
        is_for(stored, self.edition)
            && stored.get("activity").as_text() == Some(self.activity.key())
    }

    /// Writes whatever `stored` lacks of it, and says how many attempts that was.
    pub fn add_to(self, stored: &mut Json) -> usize {
        if *stored == Json::Null {
            *stored = Json::object(vec![
                ("edition", Json::number(self.edition)),
                ("activity", Json::text(self.activity.key())),
                ("title", Json::text(&self.title)),
            ]);
        }
        if let Some(words) = self.words {
            name(stored, &Snapshot { title: self.title, words });
        }
        let mut attempts = stored.get("attempts").as_list().unwrap_or_default().to_vec();
        let before = attempts.len();
        for attempt in self.attempts.iter().map(|attempt| Json::Text(attempt.describe())) {
            if !attempts.contains(&attempt) {
                attempts.push(attempt);
            }
        }
        let added = attempts.len() - before;
        *stored.entry("attempts") = Json::List(attempts);
        added
    }
}

pub(super) fn is_for(stored: &Json, edition: u32) -> bool {
    stored.get("edition").as_number() == Some(edition)
}

/// Takes an attempt off a stored pile, and says whether any is left.
pub(super) fn take_off(stored: &mut Json, attempt: &Attempt) -> bool {
    let mut attempts = stored.get("attempts").as_list().unwrap_or_default().to_vec();
    attempts.retain(|it| it.as_text().and_then(Attempt::described).as_ref() != Some(attempt));
    let has_any = !attempts.is_empty();
    *stored.entry("attempts") = Json::List(attempts);
    has_any
}

/// Gives a stored pile its list's whole name, and its words.
pub(super) fn name(stored: &mut Json, edition: &Snapshot) {
    *stored.entry("title") = Json::text(&edition.title);
    *stored.entry("words") = Json::list(edition.words.iter().map(|word| Json::text(word)));
}
