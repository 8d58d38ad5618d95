//! The keys of the records. Each starts with its kind and its list's id.

use crate::rules::id::Id;
use crate::rules::list::Activity;
use crate::rules::list_result::ListResult;

pub const LIST: &str = "list.";
pub const WORDS: &str = "words.";
/// A result that was handed in.
pub const RESULT: &str = "result.";
/// A result that was played on this device.
pub const PLAYED: &str = "played.";

pub fn is_record(key: &str) -> bool {
    [LIST, WORDS, RESULT, PLAYED].iter().any(|kind| key.starts_with(kind))
}

/// What the keys of one kind start with, for one list.
pub fn under(kind: &str, list: Id) -> String {
    format!("{kind}{list}.")
}

pub fn list(id: Id) -> String {
    format!("{LIST}{id}")
}

pub fn id_of_list(key: &str) -> Option<Id> {
    key.strip_prefix(LIST)?.parse().ok()
}

pub fn words(list: Id, edition: Id) -> String {
    format!("{}{edition}", under(WORDS, list))
}

/// One pass that is handed in under two names is two results, which the teacher is told.
pub fn result(list: Id, result: &ListResult) -> String {
    format!("{}{}.{}", results_in(list, result.activity), result.learner.id, result.id)
}

pub fn results_in(list: Id, activity: Activity) -> String {
    format!("{}{}.", under(RESULT, list), activity.key())
}

/// The list, the activity and the learner in a result's key.
pub fn parts_of_result(key: &str) -> Option<(Id, Activity, Id)> {
    let mut parts = key.strip_prefix(RESULT)?.split('.');
    let (list, activity, learner) = (parts.next()?, parts.next()?, parts.next()?);
    Some((list.parse().ok()?, Activity::with_key(activity)?, learner.parse().ok()?))
}

pub fn played(list: Id, result: Id) -> String {
    format!("{}{result}", under(PLAYED, list))
}
