use std::cell::RefCell;
use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};

use crate::play::save::{Keeper, Part, Save, Slot, SlotError};
use crate::play::word::WordHost;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::link::Puzzle;
use crate::rules::list::{Entry, List, Setup};
use crate::rules::mastermind::{self, Board, Clue, Code, Rows};
use crate::rules::moment::Moment;
use crate::rules::word::{
    Event, Letter, Level, Move, Refusal, Round, Rules, Secret, Tile, lexicon,
};

pub const ENGLISH: Language = Language::ENGLISH;
pub const DAY: Day = Day::new(2027, 3, 14);
pub const NOW: Moment = Moment(1_805_000_000);

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub trait EnglishWords {
    fn words(self) -> Vec<&'static str>;
}

impl EnglishWords for Level {
    fn words(self) -> Vec<&'static str> {
        lexicon::words(ENGLISH, self)
    }
}

pub fn code_puzzle(secret: &str, rows: Rows) -> Puzzle {
    Puzzle::Code(mastermind::Round::new(Board::CLASSIC, rows, code(secret)))
}

pub fn letter(character: char) -> Move {
    Move::Letter(Letter::new(character).unwrap())
}

pub fn code(text: &str) -> Code {
    Board::new(text.len() as u8, 10, true).unwrap().read(text).unwrap()
}

pub fn clue(black: u8, white: u8) -> Clue {
    Clue { black, white }
}

/// Scoring as a person does it: strike out the exact pegs, then pair off the rest.
pub fn by_hand(guess: &str, secret: &str) -> Clue {
    let inexact = guess.chars().zip(secret.chars()).filter(|(played, hidden)| played != hidden);
    let (played, mut hidden): (Vec<_>, Vec<_>) = inexact.unzip();
    let pairs_off = |peg: &&char| {
        hidden.iter().position(|other| other == *peg).map(|at| hidden.remove(at)).is_some()
    };
    clue((guess.len() - played.len()) as u8, played.iter().filter(pairs_off).count() as u8)
}

pub fn board(key: &str) -> Board {
    Board::with_key(key).unwrap()
}

/// Ten rows. The moves have spaces between: a `?` takes a hint, and a `.` gives up.
pub fn broken(board: Board, secret: &str, moves: &str) -> mastermind::Round {
    let mut round = mastermind::Round::new(board, Rows::Ten, code(secret));
    for typed in moves.split_whitespace() {
        let _ = round.play(match typed {
            "?" => mastermind::Move::Hint,
            "." => mastermind::Move::GiveUp,
            _ => mastermind::Move::Guess(code(typed)),
        });
    }
    round
}

pub fn decrypt_round(word: &str, level: Level) -> Round {
    Round::new(Secret::new(word).unwrap(), Rules::decrypt(level))
}

/// A `?` takes a hint, and a `.` gives up.
pub fn played(word: &str, level: Level, moves: &str) -> Round {
    let mut round = decrypt_round(word, level);
    for typed in moves.chars() {
        let chosen = match typed {
            '?' => Move::Hint,
            '.' => Move::GiveUp,
            _ => letter(typed),
        };
        if round.outcome().is_none() {
            round.play(chosen).unwrap();
        }
    }
    round
}

pub fn list_of(words: &[&str]) -> List {
    List::new("", 5, words.iter().map(|word| Entry::new(word, "").unwrap()).collect()).unwrap()
}

/// A list of these words, which have spaces between.
pub fn words_of(words: &str) -> List {
    set_up("spell en", &Vec::from_iter(words.split(' ')))
}

/// A list with a setup such as `spell fr caps`.
pub fn set_up(setup: &str, words: &[&str]) -> List {
    let entries = words.iter().map(|word| Entry::with_asides(word, "").unwrap()).collect();
    List::new("Week 3", 5, entries).unwrap().with_setup(Setup::described(setup).unwrap())
}

pub fn word_puzzle(word: &str) -> Puzzle {
    Puzzle::Word(Secret::new(word).unwrap(), Level::Medium)
}

pub fn type_in(round: &mut Round, typed: &str) -> Result<Event, Refusal> {
    round.play(round.rules().read(typed)?)
}

pub fn guess(round: &mut Round, letters: &str) {
    for character in letters.chars() {
        round.play(letter(character)).unwrap();
    }
}

pub fn mask(round: &Round) -> String {
    let text = |tile| match tile {
        Tile::Hidden => "_".to_owned(),
        Tile::Found(text) | Tile::Missed(text) | Tile::Given(text) => text,
    };
    round.tiles().into_iter().map(text).collect()
}

pub fn secret_at(table: &impl WordHost) -> String {
    table.round().unwrap().secret().as_str().to_owned()
}

pub fn win_on(table: &mut impl WordHost, today: Day) {
    for character in secret_at(table).chars().filter(|c| c.is_alphabetic()) {
        let _ = table.play(letter(character), today);
    }
}

pub fn win(table: &mut impl WordHost) {
    win_on(table, DAY);
}

pub fn miss_on(table: &mut impl WordHost, times: usize, today: Day) {
    let word = secret_at(table);
    for character in ('a'..='z').filter(|&c| !word.contains(c)).take(times) {
        let _ = table.play(letter(character), today);
    }
}

pub fn miss(table: &mut impl WordHost, times: usize) {
    miss_on(table, times, DAY);
}

/// A game as it comes back from a save of its own.
pub fn reloaded<P: Part + Default>(game: &P) -> P {
    let mut save = Save::default();
    save.write(&P::default(), game);
    Save::parse(save.to_text().as_bytes()).unwrap().part().unwrap()
}

#[derive(Default)]
pub struct Storage {
    pub save: Option<Vec<u8>>,
    pub aside: Vec<Vec<u8>>,
    pub unreadable: bool,
    pub full: bool,
}

/// A slot that several keepers can share, as tabs do.
#[derive(Clone, Default)]
pub struct Shared(pub Rc<RefCell<Storage>>);

impl Shared {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(self.0.borrow().save.as_ref().unwrap()).unwrap()
    }
}

impl Slot for Shared {
    fn read(&mut self) -> Result<Option<Vec<u8>>, SlotError> {
        let storage = self.0.borrow();
        if storage.unreadable { Err(SlotError) } else { Ok(storage.save.clone()) }
    }

    fn write(&mut self, save: &str) -> Result<(), SlotError> {
        let mut storage = self.0.borrow_mut();
        (!storage.full).then(|| storage.save = Some(save.into())).ok_or(SlotError)
    }

    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), SlotError> {
        let mut storage = self.0.borrow_mut();
        (!storage.full).then(|| storage.aside.push(unreadable.into())).ok_or(SlotError)
    }
}

pub fn holding(storage: Storage) -> (Shared, Keeper<Shared>) {
    let slot = Shared(Rc::new(storage.into()));
    (slot.clone(), Keeper::new(slot))
}

pub fn with_save(save: impl Into<Vec<u8>>) -> (Shared, Keeper<Shared>) {
    holding(Storage { save: Some(save.into()), ..Storage::default() })
}
