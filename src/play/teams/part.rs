//! The teams' part of the save: a match for each list, the most recently played last.

use super::turn::Turn;
use super::{Match, TEAMS};
use crate::json::Json;
use crate::play::recent;
use crate::play::save::{Part, Save};
use crate::rules::challenge::Name;

impl Part for Match {
    const KEY: &'static str = "teams";

    /// One that is not in the save, or has been pushed out of it, stays as it is on screen.
    fn decode(&self, stored: &Json) -> Option<Self> {
        let saved = recent::find(stored.as_optional_list()?, self.id).and_then(|saved| {
            Some(Self {
                id: self.id,
                teams: names(saved)?,
                order: saved.get("order").as_numbers()?,
                turns: saved
                    .get("turns")
                    .as_list()?
                    .iter()
                    .map(Turn::decode)
                    .collect::<Option<_>>()?,
                is_over: has(saved, "over"),
                is_put_away: has(saved, "putAway"),
            })
        });
        Some(saved.unwrap_or_else(|| self.clone()))
    }

    fn encode(&self, stored: &Json) -> Json {
        let fields = vec![
            ("names", Json::list(self.teams.iter().map(|team| Json::text(team.as_str())))),
            ("order", Json::numbers(&self.order)),
            ("turns", Json::list(self.turns.iter().map(Turn::encode))),
            ("over", Json::Bool(self.is_over)),
            ("putAway", Json::Bool(self.is_put_away)),
        ];
        recent::with(stored, self.id, fields, is_over)
    }
}

/// The teams of the last match on any list, which a class is likely to keep.
pub fn last_names(save: &Save) -> Option<Vec<Name>> {
    names(save.stored(Match::KEY).as_list()?.last()?)
}

/// How many matches have been begun and not finished.
pub fn count_under_way(save: &Save) -> usize {
    recent::count_unfinished(save.stored(Match::KEY), is_over)
}

fn names(saved: &Json) -> Option<Vec<Name>> {
    let names = saved.get("names").as_list().filter(|names| TEAMS.contains(&names.len()))?;
    names.iter().map(|name| Name::new(name.as_text()?)).collect()
}

fn is_over(saved: &Json) -> bool {
    has(saved, "over") || has(saved, "putAway")
}

fn has(saved: &Json, flag: &str) -> bool {
    saved.get(flag).as_bool() == Some(true)
}
