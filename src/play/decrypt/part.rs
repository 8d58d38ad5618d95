//! Decrypt's part of the save.

use super::Decrypt;
use crate::json::Json;
use crate::play::form::Form;
use crate::play::record::{LevelRecord, Streak, Tally};
use crate::play::save::Part;
use crate::play::word::{Deck, decode_round, encode_round};
use crate::rules::language::Language;
use crate::rules::word::Level;

impl Part for Decrypt {
    const KEY: &'static str = "decrypt";

    fn language(&self) -> Language {
        self.language
    }

    fn decode(&self, stored: &Json) -> Option<Self> {
        let stored = stored.as_fields()?;
        let mut game = Self {
            level: stored.get("level").as_text().and_then(Level::named).unwrap_or_default(),
            streak: Streak::decode(stored.get("streak"))?,
            form: Form::decode(stored.get("form"))?,
            round: decode_round(stored.get("round")),
            ..Self::of(self.language)
        };
        for level in Level::ALL {
            let saved = stored.get("levels").get(level.key());
            game.levels[level as usize] = LevelRecord {
                tally: Tally::decode(saved.get("tally"))?,
                streak: Streak::decode(saved.get("streak"))?,
            };
            game.decks[level as usize] = Deck::decode(saved.get("deck"));
        }
        Some(game)
    }

    fn encode(&self, _: &Json) -> Json {
        let mut levels = Json::Null;
        for level in Level::ALL {
            let LevelRecord { tally, streak } = &self.levels[level as usize];
            *levels.entry(level.key()) = Json::object(vec![
                ("tally", tally.encode()),
                ("streak", streak.encode()),
                ("deck", self.decks[level as usize].encode()),
            ]);
        }
        Json::object(vec![
            ("level", Json::text(self.level.key())),
            ("streak", self.streak.encode()),
            ("form", self.form.encode()),
            ("levels", levels),
            ("round", encode_round(self.round.as_ref())),
        ])
    }
}
