//! Brings an earlier format up to date. It edits the JSON, so what it does not know stays.

use serde_json::{Map, Value};

/// The English names that version 1 used as keys.
const NAMES: &str =
    "Easy Medium Hard Animals Body Countries Food Home Jobs Music Nature Sports Transport";

pub(super) fn from_version_1(mut save: Map<String, Value>) -> Map<String, Value> {
    save.insert("version".into(), 2.into());
    for (key, part) in &mut save {
        match (key.as_str(), part) {
            ("decrypt" | "daily" | "hangman", game) => update_fields(game),
            ("links", Value::Array(visits)) => visits.iter_mut().for_each(update_fields),
            _ => {}
        }
    }
    save
}

fn update_fields(game: &mut Value) {
    for (name, value) in game.as_object_mut().into_iter().flatten() {
        match (name.as_str(), value) {
            ("level" | "category", Value::String(chosen)) => *chosen = key_of(chosen),
            ("levels" | "decks", Value::Object(each)) => {
                *each = each.iter().map(|(name, value)| (key_of(name), value.clone())).collect();
            }
            ("round" | "word", round) => state_kind(round),
            _ => {}
        }
    }
}

fn key_of(name: &str) -> String {
    if NAMES.split(' ').any(|known| known == name) {
        name.to_ascii_lowercase()
    } else {
        name.into()
    }
}

/// Version 1 implied a round's kind by its attempts.
fn state_kind(round: &mut Value) {
    let kind = match (round["wordGuess"].as_bool(), round["attempts"].as_u64()) {
        (Some(true), _) => "hangman",
        (Some(false), Some(10)) => "easy",
        (Some(false), Some(8)) => "medium",
        (Some(false), Some(5)) => "hard",
        _ => return,
    };
    if let Value::Object(fields) = round {
        fields.shift_remove("wordGuess");
        fields.insert("kind".into(), kind.into());
    }
}
