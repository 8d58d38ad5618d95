//! A round of Decrypt, the daily or Hangman.

use super::game::score_change;
use super::join::listing;
use super::{say, sentences, series};
use crate::play::record::Streak;
use crate::rules::Outcome;
use crate::rules::language::Language;
use crate::rules::word::{Category, Event, Keyboard, Letter, Odds, Refusal, Round, Tile};

/// What the last move did.
pub fn event(round: &Round, event: Event) -> String {
    match event {
        Event::Hit(letter) => {
            let tiles = round.tiles();
            // Letters are counted as a reader counts them, without spaces and hyphens.
            let letters =
                tiles.iter().enumerate().filter(|(_, tile)| !matches!(tile, Tile::Given(_)));
            let shown_at = round.places_of(letter);
            let found = letters.zip(1u8..).filter(|((place, _), _)| shown_at >> place & 1 == 1);
            let places: Vec<String> = found.map(|(_, number)| number.to_string()).collect();
            say!(word.hit, letter, count = places.len(), places = series(&places))
        }
        Event::Miss(letter) => say!(word.miss, letter),
        Event::RightWord => say!(word.right_word),
        Event::WrongWord => say!(word.wrong_word),
        Event::Hinted => say!(word.pick_a_letter),
        Event::GaveUp => say!(game.gave_up),
    }
}

/// Why a move was not played.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Empty => say!(word.type_a_letter),
        Refusal::NoSuchKey(Keyboard::LATIN) => say!(word.only_a_to_z),
        Refusal::NoSuchKey(_) => say!(word.only_the_keys),
        Refusal::AlreadyTried(letter) => say!(word.already_tried, letter),
        Refusal::SeveralLetters => say!(word.one_at_a_time),
        Refusal::RoundOver => say!(word.round_over),
    }
}

/// The word for someone who cannot see the tiles: `Blank, O, blank, blank, blank.`
pub fn board(tiles: &[Tile], language: Language) -> String {
    let name = |(place, tile): (usize, &Tile)| match tile {
        Tile::Hidden if place == 0 => say!(word.first_blank),
        Tile::Hidden => say!(word.blank),
        Tile::Given(text) if text == " " => say!(word.space),
        Tile::Given(text) if text == "-" => say!(word.hyphen),
        Tile::Given(text) if text == "'" => say!(word.apostrophe),
        Tile::Given(text) | Tile::Found(text) | Tile::Missed(text) => capitals(text, language),
    };
    say!(word.board, tiles = listing(&Vec::from_iter(tiles.iter().enumerate().map(name))))
}

pub fn attempts_left(round: &Round) -> String {
    let count = round.attempts_left();
    match round.rules().level() {
        Some(_) => say!(word.attempts_left, count),
        None => say!(word.lives_left, count),
    }
}

/// Empty unless the whole word may be guessed.
pub fn word_offer(round: &Round) -> String {
    if round.offers_word_guess() { say!(word.word_offer) } else { String::new() }
}

/// A word in capitals, or as it is if its language does not know them.
pub fn capitals(word: &str, language: Language) -> String {
    language.capitals(word).unwrap_or_else(|| word.into())
}

/// Letters with spaces between them.
pub fn spaced(letters: &[Letter]) -> String {
    Vec::from_iter(letters.iter().map(Letter::to_string)).join(" ")
}

/// The headline of a finished round that has no verdict.
pub fn headline(round: &Round) -> String {
    match (round.outcome(), round.rules().level()) {
        (Some(Outcome::Won), Some(_)) => say!(word.decrypted),
        (Some(Outcome::Won), None) => say!(word.got_it),
        _ if round.attempts_left() > 0 => say!(game.gave_up),
        (_, Some(_)) => say!(word.out_of_attempts),
        (_, None) => say!(word.out_of_lives),
    }
}

/// What follows the headline: the word and its meaning, Hangman's counts, and the score.
pub fn facts(round: &Round, streak: Option<Streak>, meaning: Option<&str>) -> String {
    let word = round.secret().as_str();
    let answer = match (meaning, round.language().capitals(word)) {
        (Some(meaning), Some(word)) => say!(word.word_means, word, meaning),
        (None, Some(word)) => say!(word.word_was, word),
        // Any other capitals would need Unicode's case tables in the wasm.
        (_, None) => say!(word.accented_word_was, word),
    };
    let (turns, lives, errors) = (round.turns(), round.attempts_left(), round.misses().len());
    let counts = match round.rules().level() {
        Some(_) => String::new(),
        None => say!(word.counts, turns, lives, errors),
    };
    sentences(&[answer, counts, score_change(streak, round.outcome(), round.was_hinted())])
}

/// The solver's letter, and why.
pub fn hint(Odds { letter, with_letter, possible }: Odds) -> String {
    match possible {
        1 => say!(word.hint_only, letter),
        _ => say!(word.hint, letter, having = with_letter, possible),
    }
}

pub fn category(category: Category) -> String {
    match category {
        Category::Animals => say!(hangman.animals),
        Category::Body => say!(hangman.body),
        Category::Countries => say!(hangman.countries),
        Category::Food => say!(hangman.food),
        Category::Home => say!(hangman.home),
        Category::Jobs => say!(hangman.jobs),
        Category::Music => say!(hangman.music),
        Category::Nature => say!(hangman.nature),
        Category::Sports => say!(hangman.sports),
        Category::Transport => say!(hangman.transport),
    }
}
