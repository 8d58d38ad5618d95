//! The links' part of the save: a list of visits, the most recently played last.

use super::{ListRun, Visit};
use crate::json::Json;
use crate::play::save::{Part, Save};
use crate::play::{mastermind, word};
use crate::rules::Outcome;
use crate::rules::link::PuzzleId;

/// How many links are remembered. With lists at their limit, this many fill 120 kB of the save.
const REMEMBERED: usize = 24;

impl Part for Visit {
    const KEY: &'static str = "links";

    /// One that is not in the save, or has been pushed out of it, stays as it is on screen.
    fn decode(&self, stored: &Json) -> Option<Self> {
        let visits = if matches!(stored, Json::Null) { &[] } else { stored.as_list()? };
        let saved = visits.iter().find(|visit| self.is_in(visit)).and_then(decode_visit);
        Some(saved.unwrap_or_else(|| self.clone()))
    }

    fn encode(&self, stored: &Json) -> Json {
        let mut visits = stored.as_list().unwrap_or_default().to_vec();
        let own = visits.iter().position(|visit| self.is_in(visit));
        let mut visit = own.map_or(Json::Null, |index| visits.remove(index));
        if visits.len() >= REMEMBERED {
            let is_spare =
                |other: &Json| decode_visit(other).is_some_and(|other| !is_under_way(&other));
            visits.remove(visits.iter().position(is_spare).unwrap_or(0));
        }
        let mark = |outcome: &Outcome| if *outcome == Outcome::Won { 'w' } else { 'x' };
        *visit.entry("id") = Json::number(self.id.0);
        *visit.entry("order") = Json::list(self.run.order.iter().map(|&index| Json::number(index)));
        *visit.entry("results") = Json::Text(self.run.results.iter().map(mark).collect());
        *visit.entry("word") = word::encode_round(self.word.as_ref());
        *visit.entry("code") = mastermind::encode_round(self.code.as_ref());
        visits.push(visit);
        Json::List(visits)
    }
}

impl Visit {
    fn is_in(&self, stored: &Json) -> bool {
        stored.get("id").as_number() == Some(self.id.0)
    }
}

/// How many links have been begun and not finished.
pub fn count_under_way(save: &Save) -> usize {
    let visits = save.stored(Visit::KEY).as_list().unwrap_or_default();
    visits.iter().filter_map(decode_visit).filter(is_under_way).count()
}

fn is_under_way(visit: &Visit) -> bool {
    visit.has_begun() && !visit.is_finished()
}

fn decode_visit(json: &Json) -> Option<Visit> {
    let mut run = ListRun::default();
    for index in json.get("order").as_list()? {
        run.order.push(index.as_number()?);
    }
    for mark in json.get("results").as_text()?.bytes().take(run.total()) {
        run.results.push(if mark == b'w' { Outcome::Won } else { Outcome::Lost });
    }
    let word = word::decode_round(json.get("word"));
    let code = mastermind::decode_round(json.get("code"));
    let id = PuzzleId(json.get("id").as_number()?);
    (word.is_some() || code.is_some()).then_some(Visit { id, run, word, code })
}
