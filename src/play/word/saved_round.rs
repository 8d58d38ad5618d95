//! A word round in the save: its puzzle and its moves. Loading plays them, so a save cannot hold an
//! impossible round.

use serde::{Deserialize, Serialize};

use crate::play::save::stored_as;
use crate::rules::language::Language;
use crate::rules::word::{Keyboard, Level, MOST_LIVES, Move, Round, Rules, Secret};

const HINT: &str = "hint";
const GIVE_UP: &str = "stop";
const HANGMAN: &str = "hangman";

#[derive(Serialize, Deserialize)]
struct SavedRound {
    word: String,
    attempts: u8,
    kind: String,
    keys: u8,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    asides: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

stored_as!(Round, SavedRound, SavedRound::of, SavedRound::replay);

impl SavedRound {
    fn of(round: &Round) -> Self {
        let written = |played: &Move| match played {
            Move::Letter(letter) => letter.to_string(),
            Move::Word(guess) => format!("={guess}"),
            Move::Hint => HINT.into(),
            Move::GiveUp => GIVE_UP.into(),
        };
        let rules = round.rules();
        Self {
            word: round.secret().as_str().into(),
            attempts: rules.attempts,
            kind: rules.level.map_or(HANGMAN, Level::key).into(),
            keys: rules.keyboard.sets,
            moves: round.moves().iter().map(written).collect(),
            asides: round.secret().has_asides(),
            language: round.language().mark().map(String::from),
        }
    }

    fn replay(self) -> Option<Round> {
        let read = if self.asides { Secret::with_asides } else { Secret::new };
        let language =
            self.language.as_deref().map_or(Some(Language::ENGLISH), Language::of_tag)?;
        let secret = read(&self.word).ok()?.in_language(language);
        let rules = Rules {
            attempts: Some(self.attempts).filter(|count| (1..=MOST_LIVES).contains(count))?,
            level: if self.kind == HANGMAN { None } else { Some(Level::named(&self.kind)?) },
            keyboard: Keyboard { sets: self.keys, language },
        };
        secret.can_be_typed(|letter| rules.keyboard.has(letter)).then_some(())?;
        let mut round = Round::new(secret, rules);
        for text in &self.moves {
            let played = match (text.as_str(), text.strip_prefix('=')) {
                (HINT, _) => Move::Hint,
                (GIVE_UP, _) => Move::GiveUp,
                (_, Some(guess)) => Move::Word(guess.to_owned()),
                _ => Move::Letter(rules.keyboard.key(text.parse().ok()?)?),
            };
            round.play(played).ok()?;
        }
        Some(round)
    }
}
