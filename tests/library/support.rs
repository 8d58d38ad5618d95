use crate::play::{Progress, WordTable};
use crate::rules::link::Puzzle;
use crate::rules::list::{Entry, List};
use crate::rules::mastermind::Code;
use crate::rules::word::{Event, Letter, Level, Move, Refusal, Round, Rules, Secret, Tile};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn letter(character: char) -> Move {
    Move::Letter(Letter::new(character).unwrap())
}

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

pub fn decrypt_round(word: &str, level: Level) -> Round {
    Round::new(Secret::new(word).unwrap(), Rules::decrypt(level))
}

pub fn list_of(words: &[&str]) -> List {
    List::new("", 5, words.iter().map(|word| Entry::new(word, "").unwrap()).collect()).unwrap()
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

pub fn secret_at(progress: &Progress, table: WordTable) -> String {
    progress.word_round(table).unwrap().secret().as_str().to_owned()
}

pub fn win(progress: &mut Progress, table: WordTable) {
    for character in secret_at(progress, table).chars().filter(|c| c.is_alphabetic()) {
        let _ = progress.play_word(table, letter(character));
    }
}

pub fn miss(progress: &mut Progress, table: WordTable, times: usize) {
    let word = secret_at(progress, table);
    for character in ('a'..='z').filter(|&c| !word.contains(c)).take(times) {
        let _ = progress.play_word(table, letter(character));
    }
}

pub fn reloaded(progress: &Progress) -> Progress {
    Progress::from_save(progress.to_save().as_bytes()).unwrap()
}
