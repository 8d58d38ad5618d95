//! A round of Decrypt or Hangman: a secret, its rules and the moves so far.

use super::{Event, Keyboard, Letter, Move, Refusal, Rules, Secret};
use crate::rules::Outcome;
use crate::rules::language::Language;

/// One place in the word, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A letter still to find.
    Hidden,
    /// A letter that was found.
    Found(String),
    /// A letter that is shown because the round was lost.
    Missed(String),
    /// A space, digit or punctuation mark, shown from the start.
    Given(String),
}

/// A round. Everything about it is computed from its moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    secret: Secret,
    rules: Rules,
    moves: Vec<Move>,
}

impl Round {
    /// A round with no moves yet. A secret from a link in another language brings that language's keys.
    pub fn new(secret: Secret, mut rules: Rules) -> Self {
        if rules.keyboard.language != secret.language() {
            rules.keyboard = Keyboard::of(secret.language());
        }
        Self { secret, rules, moves: Vec::new() }
    }

    /// Plays a move.
    pub fn play(&mut self, chosen: Move) -> Result<Event, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::RoundOver);
        }
        let keyboard = self.rules.keyboard;
        let chosen = match chosen {
            Move::Letter(key) if !keyboard.has(key) => return Err(Refusal::NoSuchKey(keyboard)),
            Move::Letter(key) if self.has_tried(key) => return Err(Refusal::AlreadyTried(key)),
            Move::Word(_) if !self.offers_word_guess() => return Err(Refusal::SeveralLetters),
            Move::Word(text) => Move::Word(self.secret.spelling(&text)),
            // A second look at the same hint is not another hint.
            Move::Hint if self.moves.last() == Some(&Move::Hint) => return Ok(Event::Hinted),
            other => other,
        };
        let event = self.event_of(&chosen);
        self.moves.push(chosen);
        Ok(event)
    }

    /// What each move did, in order.
    pub fn events(&self) -> Vec<Event> {
        self.moves.iter().map(|played| self.event_of(played)).collect()
    }

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.moves.last().map(|played| self.event_of(played))?;
        if last == Event::RightWord || self.secret.letters().all(|key| self.has_tried(key)) {
            Some(Outcome::Won)
        } else {
            (last == Event::GaveUp || self.attempts_left() == 0).then_some(Outcome::Lost)
        }
    }

    /// The word as the player sees it.
    pub fn tiles(&self) -> Vec<Tile> {
        let outcome = self.outcome();
        let tile = |(text, key): (String, Option<Letter>)| match (key, outcome) {
            (None, _) if text.starts_with(['(', '[']) => Tile::Given(self.without_answer(&text)),
            (None, _) => Tile::Given(text),
            (Some(key), _) if self.has_tried(key) => Tile::Found(text),
            (_, Some(Outcome::Won)) => Tile::Found(text),
            (_, Some(Outcome::Lost)) => Tile::Missed(text),
            (_, None) => Tile::Hidden,
        };
        self.secret.cells().into_iter().map(tile).collect()
    }

    /// A clue, an aside or a title as it may be shown now: until the round ends, the word is hidden.
    pub(crate) fn without_answer(&self, text: &str) -> String {
        if self.outcome().is_none() { self.secret.hidden_in(text) } else { text.into() }
    }

    /// Every letter guessed, in order.
    pub fn tried(&self) -> Vec<Letter> {
        let letter = |played: &Move| if let Move::Letter(key) = played { Some(*key) } else { None };
        self.moves.iter().filter_map(letter).collect()
    }

    /// The right letters, in the order guessed.
    pub fn hits(&self) -> Vec<Letter> {
        self.tried_with(true)
    }

    /// The wrong letters, in the order guessed.
    pub fn misses(&self) -> Vec<Letter> {
        self.tried_with(false)
    }

    /// How many more wrong letters would lose the round.
    pub fn attempts_left(&self) -> u8 {
        self.rules.attempts - self.misses().len() as u8
    }

    /// How many guesses have been made, of letters and of the whole word.
    pub fn turns(&self) -> usize {
        self.moves.iter().filter(|played| matches!(played, Move::Letter(_) | Move::Word(_))).count()
    }

    /// Whether a guess has been made and the round has not ended.
    pub fn is_under_way(&self) -> bool {
        self.turns() > 0 && self.outcome().is_none()
    }

    /// Whether the whole word may be guessed now.
    pub fn offers_word_guess(&self) -> bool {
        let last_guess = self.events().into_iter().rfind(|event| *event != Event::Hinted);
        self.rules.has_word_guess()
            && self.outcome().is_none()
            && matches!(last_guess, Some(Event::Hit(_)))
    }

    /// Whether a hint was shown.
    pub fn was_hinted(&self) -> bool {
        self.moves.contains(&Move::Hint)
    }

    /// The word.
    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn language(&self) -> Language {
        self.secret.language()
    }

    pub(crate) fn take_back(&mut self) -> Option<Move> {
        self.moves.pop()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether a letter was in the word, if it has been tried.
    pub(crate) fn fate_of(&self, letter: Letter) -> Option<bool> {
        self.has_tried(letter).then(|| self.holds(letter))
    }

    /// The places where a letter shows, one bit each.
    pub(crate) fn places_of(&self, letter: Letter) -> u64 {
        let cells = self.secret.cells();
        cells.iter().rfold(0, |places, (_, key)| places << 1 | u64::from(*key == Some(letter)))
    }

    fn has_tried(&self, letter: Letter) -> bool {
        self.moves.contains(&Move::Letter(letter))
    }

    fn tried_with(&self, hit: bool) -> Vec<Letter> {
        let mut letters = self.tried();
        letters.retain(|&letter| self.holds(letter) == hit);
        letters
    }

    fn holds(&self, letter: Letter) -> bool {
        self.secret.letters().any(|own| own == letter)
    }

    fn event_of(&self, played: &Move) -> Event {
        match *played {
            Move::Letter(key) if self.holds(key) => Event::Hit(key),
            Move::Letter(key) => Event::Miss(key),
            Move::Word(ref guess) if self.secret.is_named_by(guess) => Event::RightWord,
            Move::Word(_) => Event::WrongWord,
            Move::Hint => Event::Hinted,
            Move::GiveUp => Event::GaveUp,
        }
    }
}
