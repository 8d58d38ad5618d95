//! The save: versioned JSON, the same in a browser, a terminal and an exported file.
//!
//! The format is in `docs/formats.md`. A round is saved as its moves and loaded by playing them,
//! so a save cannot hold an impossible one. A bad round is dropped; the statistics survive.

mod records;
mod rounds;

use self::records::{
    decode_dailies, decode_day, decode_deck, decode_streak, decode_tally, encode_dailies,
    encode_deck, encode_streak, encode_tally,
};
use self::rounds::{
    decode_code_round, decode_maker_round, decode_visit, decode_word_round, encode_code_round,
    encode_maker_round, encode_visit, encode_word_round,
};
use super::progress::{Daily, Decrypt, Hangman, Mastermind};
use super::{Progress, Role, Settings};
use crate::json::Json;
use crate::rules::mastermind::BoardSize;
use crate::rules::word::{Category, Level};

const APP: &str = "decrypt";
const VERSION: i64 = 1;

/// Several times the largest save that play can make.
pub const MAX_SAVE_BYTES: usize = 2_000_000;

/// Why some bytes did not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// They are something else.
    NotASave,
    /// They are a save that was cut off or changed.
    Damaged,
    /// They are a save from a later release.
    Newer,
}

impl Progress {
    /// The progress as a save.
    pub fn to_save(&self) -> String {
        let save = Json::object(vec![
            ("app", Json::text(APP)),
            ("version", Json::number(VERSION)),
            ("settings", encode_settings(self.settings)),
            ("decrypt", encode_decrypt(&self.decrypt)),
            ("daily", encode_daily(&self.daily)),
            ("hangman", encode_hangman(&self.hangman)),
            ("mastermind", encode_mastermind(&self.mastermind)),
            ("links", Json::list(self.visits.iter().map(encode_visit))),
        ]);
        save.to_string()
    }

    /// The progress in a save.
    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        let text = text_of(bytes).ok_or(SaveError::NotASave)?;
        let Some(save) = Json::parse(text.trim_start_matches('\u{feff}')) else {
            let named = text.split('"').any(|part| part == APP);
            return Err(if named { SaveError::Damaged } else { SaveError::NotASave });
        };
        match (save.get("app").as_text(), save.get("version").as_number::<i64>()) {
            (Some(APP), Some(version)) if version > VERSION => Err(SaveError::Newer),
            (Some(APP), Some(VERSION)) => decode(&save).ok_or(SaveError::Damaged),
            (Some(APP), _) => Err(SaveError::Damaged),
            _ => Err(SaveError::NotASave),
        }
    }
}

/// UTF-8, or the UTF-16 that PowerShell makes of `decrypt export > file`.
fn text_of(bytes: &[u8]) -> Option<String> {
    match bytes {
        _ if bytes.len() > MAX_SAVE_BYTES => None,
        [0xff, 0xfe, rest @ ..] => {
            let units = rest.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
            char::decode_utf16(units).map(Result::ok).collect()
        }
        _ => str::from_utf8(bytes).ok().map(String::from),
    }
}

fn decode(save: &Json) -> Option<Progress> {
    Some(Progress {
        settings: decode_settings(save.get("settings")),
        decrypt: decode_decrypt(save.get("decrypt"))?,
        daily: decode_daily(save.get("daily"))?,
        hangman: decode_hangman(save.get("hangman"))?,
        mastermind: decode_mastermind(save.get("mastermind"))?,
        visits: save.get("links").as_list()?.iter().filter_map(decode_visit).collect(),
        opened: None,
    })
}

fn encode_settings(settings: Settings) -> Json {
    Json::object(vec![
        ("music", Json::Bool(settings.music)),
        ("gentle", Json::Bool(settings.gentle)),
        ("aid", Json::Bool(settings.aid)),
        ("maker", Json::Bool(settings.role == Role::Maker)),
    ])
}

fn decode_settings(json: &Json) -> Settings {
    let is_on = |name| json.get(name).as_bool() == Some(true);
    let role = if is_on("maker") { Role::Maker } else { Role::Breaker };
    Settings { music: is_on("music"), gentle: is_on("gentle"), aid: is_on("aid"), role }
}

fn encode_decrypt(game: &Decrypt) -> Json {
    let level = |level: Level| {
        let tally = encode_tally(&game.tallies[level as usize]);
        let deck = encode_deck(&game.decks[level as usize]);
        (level.name(), Json::object(vec![("tally", tally), ("deck", deck)]))
    };
    Json::object(vec![
        ("level", Json::text(game.level.name())),
        ("streak", encode_streak(game.streak)),
        ("levels", Json::object(Level::ALL.map(level).into())),
        ("round", encode_word_round(game.round.as_ref())),
    ])
}

fn decode_decrypt(json: &Json) -> Option<Decrypt> {
    let mut game = Decrypt {
        level: json.get("level").as_text().and_then(Level::named).unwrap_or_default(),
        streak: decode_streak(json.get("streak"))?,
        round: decode_word_round(json.get("round")),
        ..Decrypt::default()
    };
    for level in Level::ALL {
        let saved = json.get("levels").get(level.name());
        game.tallies[level as usize] = decode_tally(saved.get("tally"))?;
        game.decks[level as usize] = decode_deck(saved.get("deck")).unwrap_or_default();
    }
    Some(game)
}

fn encode_daily(game: &Daily) -> Json {
    Json::object(vec![
        ("results", encode_dailies(&game.results)),
        ("day", game.round.as_ref().map_or(Json::Null, |(day, _)| Json::number(day.0))),
        ("round", encode_word_round(game.round.as_ref().map(|(_, round)| round))),
    ])
}

fn decode_daily(json: &Json) -> Option<Daily> {
    let round = decode_day(json.get("day")).zip(decode_word_round(json.get("round")));
    Some(Daily { results: decode_dailies(json.get("results"))?, round })
}

fn encode_hangman(game: &Hangman) -> Json {
    let deck = |category: Category| (category.name(), encode_deck(&game.decks[category.index()]));
    Json::object(vec![
        ("category", Json::text(game.category.name())),
        ("streak", encode_streak(game.streak)),
        ("tally", encode_tally(&game.tally)),
        ("decks", Json::object(Category::all().map(deck).collect())),
        ("round", encode_word_round(game.round.as_ref())),
    ])
}

fn decode_hangman(json: &Json) -> Option<Hangman> {
    let mut game = Hangman {
        category: json.get("category").as_text().and_then(Category::named).unwrap_or_default(),
        streak: decode_streak(json.get("streak"))?,
        tally: decode_tally(json.get("tally"))?,
        round: decode_word_round(json.get("round")),
        ..Hangman::default()
    };
    for category in Category::all() {
        let saved = json.get("decks").get(category.name());
        game.decks[category.index()] = decode_deck(saved).unwrap_or_default();
    }
    Some(game)
}

fn encode_mastermind(game: &Mastermind) -> Json {
    Json::object(vec![
        ("rows", Json::number(game.board.count())),
        ("streak", encode_streak(game.streak)),
        ("tally", encode_tally(&game.tally)),
        ("round", encode_code_round(game.round.as_ref())),
        ("maker", game.maker.as_ref().map_or(Json::Null, encode_maker_round)),
    ])
}

fn decode_mastermind(json: &Json) -> Option<Mastermind> {
    Some(Mastermind {
        board: json.get("rows").as_number().and_then(BoardSize::new).unwrap_or_default(),
        streak: decode_streak(json.get("streak"))?,
        tally: decode_tally(json.get("tally"))?,
        round: decode_code_round(json.get("round")),
        maker: decode_maker_round(json.get("maker")),
    })
}
