//! A word round in the save: its puzzle and its moves. Loading plays them, so a save cannot hold an
//! impossible round.

use crate::json::Json;
use crate::rules::language::Language;
use crate::rules::word::{Keyboard, Level, MOST_LIVES, Move, Round, Rules, Secret};

const HINT: &str = "hint";
const GIVE_UP: &str = "stop";
const HANGMAN: &str = "hangman";

pub fn encode_round(round: Option<&Round>) -> Json {
    let Some(round) = round else { return Json::Null };
    let encode_move = |played: &Move| match played {
        Move::Letter(letter) => Json::Text(letter.to_string()),
        Move::Word(guess) => Json::Text(["=", guess].concat()),
        Move::Hint => Json::text(HINT),
        Move::GiveUp => Json::text(GIVE_UP),
    };
    let rules = round.rules();
    let mut fields = vec![
        ("word", Json::text(round.secret().as_str())),
        ("attempts", Json::number(rules.attempts)),
        ("kind", Json::text(rules.level.map_or(HANGMAN, Level::key))),
        ("keys", Json::number(rules.keyboard.sets)),
        ("moves", Json::list(round.moves().iter().map(encode_move))),
    ];
    fields.extend(round.secret().has_asides().then_some(("asides", Json::Bool(true))));
    fields.extend(round.language().mark().map(|code| ("language", Json::text(code))));
    Json::object(fields)
}

pub fn decode_round(json: &Json) -> Option<Round> {
    let read =
        if json.get("asides").as_bool() == Some(true) { Secret::with_asides } else { Secret::new };
    let language =
        json.get("language").as_text().map_or(Some(Language::ENGLISH), Language::of_tag)?;
    let secret = read(json.get("word").as_text()?).ok()?.in_language(language);
    let rules = Rules {
        attempts: json.get("attempts").as_number().filter(|n| (1..=MOST_LIVES).contains(n))?,
        level: match json.get("kind").as_text()? {
            HANGMAN => None,
            level => Some(Level::named(level)?),
        },
        keyboard: Keyboard { sets: json.get("keys").as_number()?, language },
    };
    secret.can_be_typed(|letter| rules.keyboard.has(letter)).then_some(())?;
    let mut round = Round::new(secret, rules);
    for played in json.get("moves").as_list()? {
        let text = played.as_text()?;
        let played = match (text, text.strip_prefix('=')) {
            (HINT, _) => Move::Hint,
            (GIVE_UP, _) => Move::GiveUp,
            (_, Some(guess)) => Move::Word(guess.to_owned()),
            _ => Move::Letter(rules.keyboard.key(text.parse().ok()?)?),
        };
        round.play(played).ok()?;
    }
    Some(round)
}
