//! Hangman's part of the save.

use super::Hangman;
use crate::json::Json;
use crate::play::record::{Streak, Tally};
use crate::play::save::Part;
use crate::play::word::{Deck, decode_round, encode_round};
use crate::rules::language::Language;
use crate::rules::word::Category;

impl Part for Hangman {
    const KEY: &'static str = "hangman";

    fn language(&self) -> Language {
        self.language
    }

    fn decode(&self, stored: &Json) -> Option<Self> {
        let stored = stored.as_fields()?;
        Some(Self {
            language: self.language,
            category: stored
                .get("category")
                .as_text()
                .and_then(Category::with_key)
                .unwrap_or_default(),
            streak: Streak::decode(stored.get("streak"))?,
            tally: Tally::decode(stored.get("tally"))?,
            decks: Category::ALL
                .map(|category| Deck::decode(stored.get("decks").get(category.key()))),
            round: decode_round(stored.get("round")),
        })
    }

    fn encode(&self, _: &Json) -> Json {
        let deck = |category: Category| (category.key(), self.decks[category as usize].encode());
        Json::object(vec![
            ("category", Json::text(self.category.key())),
            ("streak", self.streak.encode()),
            ("tally", self.tally.encode()),
            ("decks", Json::object(Category::ALL.map(deck).into())),
            ("round", encode_round(self.round.as_ref())),
        ])
    }
}
