//! The links' part of the save: a list of visits, the most recently played last.

use super::{ListRun, Visit};
use crate::json::Json;
use crate::play::save::{Part, Save};
use crate::play::{mastermind, recent, word};
use crate::rules::Outcome;
use crate::rules::link::PuzzleId;

impl Part for Visit {
    const KEY: &'static str = "links";

    /// One that is not in the save, or has been pushed out of it, stays as it is on screen.
    fn decode(&self, stored: &Json) -> Option<Self> {
        let saved = recent::find(stored.as_optional_list()?, self.id).and_then(decode_visit);
        let mut visit = saved.unwrap_or_else(|| self.clone());
        if !visit.run.has_been_through() {
            visit.seed = visit.seed.or(self.seed);
        }
        Some(visit)
    }

    fn encode(&self, stored: &Json) -> Json {
        let mark = |outcome: &Outcome| if *outcome == Outcome::Won { 'w' } else { 'x' };
        let fields = vec![
            ("pass", Json::number(self.pass)),
            ("seed", self.seed.map_or(Json::Null, Json::number)),
            ("order", Json::numbers(&self.run.order)),
            ("firstMissed", Json::numbers(&self.run.first_missed)),
            ("results", Json::Text(self.run.results.iter().map(mark).collect())),
            ("word", word::encode_round(self.word.as_ref())),
            ("code", mastermind::encode_round(self.code.as_ref())),
        ];
        let is_spare = |other: &Json| decode_visit(other).is_some_and(|it| !is_under_way(&it));
        recent::with(stored, self.id, fields, is_spare)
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
    let mut run = ListRun {
        order: json.get("order").as_numbers()?,
        first_missed: json.get("firstMissed").as_numbers().unwrap_or_default(),
        results: Vec::new(),
    };
    let word = word::decode_round(json.get("word"));
    // A word that is still open keeps a place for its result.
    let is_open = word.as_ref().is_some_and(|round| round.outcome().is_none());
    let places = run.total().checked_sub(is_open.into())?;
    for mark in json.get("results").as_text()?.bytes().take(places) {
        run.results.push(if mark == b'w' { Outcome::Won } else { Outcome::Lost });
    }
    let code = mastermind::decode_round(json.get("code"));
    let id = PuzzleId(json.get("id").as_number()?);
    let pass = json.get("pass").as_number().unwrap_or_default();
    let seed = json.get("seed").as_number();
    (word.is_some() || code.is_some()).then_some(Visit { id, pass, seed, run, word, code })
}
