//! Brings an earlier format up to date. It edits the JSON, so what it does not know stays.

use crate::json::Json;

/// The English names that version 1 used as keys.
const NAMES: &str =
    "Easy Medium Hard Animals Body Countries Food Home Jobs Music Nature Sports Transport";

pub(super) fn from_version_1(mut save: Json) -> Json {
    *save.entry("version") = Json::number(2);
    for (key, part) in fields(&mut save) {
        match (key.as_str(), part) {
            ("decrypt" | "daily" | "hangman", game) => update_fields(game),
            ("links", Json::List(visits)) => visits.iter_mut().for_each(update_fields),
            _ => {}
        }
    }
    save
}

fn update_fields(json: &mut Json) {
    for (name, value) in fields(json) {
        match (name.as_str(), value) {
            ("level" | "category", Json::Text(chosen)) => name_to_key(chosen),
            ("levels" | "decks", each) => {
                fields(each).iter_mut().for_each(|it| name_to_key(&mut it.0))
            }
            ("round" | "word", round) => state_kind(round),
            _ => {}
        }
    }
}

fn name_to_key(name: &mut String) {
    if NAMES.split(' ').any(|known| known == name) {
        name.make_ascii_lowercase();
    }
}

/// Version 1 implied a round's kind by its attempts.
fn state_kind(round: &mut Json) {
    let kind = match (round.get("wordGuess").as_bool(), round.get("attempts").as_number::<u8>()) {
        (Some(true), _) => "hangman",
        (Some(false), Some(10)) => "easy",
        (Some(false), Some(8)) => "medium",
        (Some(false), Some(5)) => "hard",
        _ => return,
    };
    for field in fields(round).iter_mut().filter(|(name, _)| name == "wordGuess") {
        *field = ("kind".into(), Json::text(kind));
    }
}

fn fields(json: &mut Json) -> &mut [(String, Json)] {
    if let Json::Object(fields) = json { fields } else { &mut [] }
}
