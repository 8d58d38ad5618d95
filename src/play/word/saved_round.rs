//! Rounds in the save: each is its puzzle and its moves.

use crate::json::Json;
use crate::play::ListRun;
use crate::play::visits::Visit;
use crate::rules::Outcome;
use crate::rules::link::PuzzleId;
use crate::rules::list::List;
use crate::rules::mastermind::{self, BoardSize, Clue, MakerRound, Row};
use crate::rules::word::{self, Keyboard, Letter, Rules, Secret};

const HINT: &str = "hint";
const GIVE_UP: &str = "stop";

pub(super) fn encode_word_round(round: Option<&word::Round>) -> Json {
    let Some(round) = round else { return Json::Null };
    let encode_move = |played: &word::Move| match played {
        word::Move::Letter(letter) => Json::Text(letter.to_string()),
        word::Move::Word(guess) => Json::Text(format!("={guess}")),
        word::Move::Hint => Json::text(HINT),
        word::Move::GiveUp => Json::text(GIVE_UP),
    };
    Json::object(vec![
        ("word", Json::text(round.secret().as_str())),
        ("attempts", Json::number(round.rules().attempts)),
        ("wordGuess", Json::Bool(round.rules().word_guess)),
        ("keys", Json::number(round.rules().keyboard.0)),
        ("moves", Json::list(round.moves().iter().map(encode_move))),
    ])
}

pub(super) fn decode_word_round(json: &Json) -> Option<word::Round> {
    let secret = Secret::new(json.get("word").as_text()?).ok()?;
    let rules = Rules {
        attempts: json.get("attempts").as_number().filter(|n| (1..=List::MAX_LIVES).contains(n))?,
        word_guess: json.get("wordGuess").as_bool()?,
        keyboard: Keyboard(json.get("keys").as_number()?),
    };
    let has_key = |letter| rules.keyboard.has(letter);
    secret.as_str().chars().filter_map(Letter::new).all(has_key).then_some(())?;
    let mut round = word::Round::new(secret, rules);
    for played in json.get("moves").as_list()? {
        let text = played.as_text()?;
        let played = match (text, text.strip_prefix('=')) {
            (HINT, _) => word::Move::Hint,
            (GIVE_UP, _) => word::Move::GiveUp,
            (_, Some(guess)) => word::Move::Word(guess.to_owned()),
            _ => word::Move::Letter(Letter::new(text.parse().ok()?)?),
        };
        round.play(played).ok()?;
    }
    Some(round)
}

pub(super) fn encode_code_round(round: Option<&mastermind::Round>) -> Json {
    let Some(round) = round else { return Json::Null };
    let encode_move = |played: &mastermind::Move| match played {
        mastermind::Move::Guess(guess) => Json::Text(guess.to_string()),
        mastermind::Move::Hint => Json::text(HINT),
        mastermind::Move::GiveUp => Json::text(GIVE_UP),
    };
    Json::object(vec![
        ("code", Json::Text(round.secret().to_string())),
        ("rows", Json::number(round.board().count())),
        ("moves", Json::list(round.moves().iter().map(encode_move))),
    ])
}

pub(super) fn decode_code_round(json: &Json) -> Option<mastermind::Round> {
    let board = BoardSize::new(json.get("rows").as_number()?)?;
    let mut round = mastermind::Round::new(json.get("code").as_text()?.parse().ok()?, board);
    for played in json.get("moves").as_list()? {
        let played = match played.as_text()? {
            HINT => mastermind::Move::Hint,
            GIVE_UP => mastermind::Move::GiveUp,
            guess => mastermind::Move::Guess(guess.parse().ok()?),
        };
        round.play(played).ok()?;
    }
    Some(round)
}

pub(super) fn encode_maker_round(round: &MakerRound) -> Json {
    Json::list(round.rows().iter().map(|Row { guess, clue }| {
        let guess = Json::Text(guess.to_string());
        Json::List(vec![guess, Json::number(clue.black), Json::number(clue.white)])
    }))
}

pub(super) fn decode_maker_round(json: &Json) -> Option<MakerRound> {
    let mut round = MakerRound::default();
    for row in json.as_list().filter(|rows| rows.len() <= BoardSize::Twelve.count().into())? {
        let [guess, black, white] = row.as_list()? else { return None };
        let clue = Clue { black: black.as_number()?, white: white.as_number()? };
        round.add(Row { guess: guess.as_text()?.parse().ok()?, clue }).ok()?;
    }
    Some(round)
}

pub(super) fn encode_visit(visit: &Visit) -> Json {
    let mark = |outcome: &Outcome| if *outcome == Outcome::Won { 'w' } else { 'x' };
    Json::object(vec![
        ("id", Json::number(visit.id.0)),
        ("order", Json::list(visit.run.order.iter().map(|&index| Json::number(index)))),
        ("results", Json::Text(visit.run.results.iter().map(mark).collect())),
        ("word", encode_word_round(visit.word.as_ref())),
        ("code", encode_code_round(visit.code.as_ref())),
    ])
}

pub(super) fn decode_visit(json: &Json) -> Option<Visit> {
    let mut run = ListRun::default();
    for index in json.get("order").as_list()? {
        run.order.push(index.as_number()?);
    }
    for mark in json.get("results").as_text()?.bytes().take(run.total()) {
        run.results.push(if mark == b'w' { Outcome::Won } else { Outcome::Lost });
    }
    let (word, code) = (decode_word_round(json.get("word")), decode_code_round(json.get("code")));
    let id = PuzzleId(json.get("id").as_number()?);
    (word.is_some() || code.is_some()).then_some(Visit { id, run, word, code })
}
