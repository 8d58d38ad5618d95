//! Sentences for Decrypt, the daily and Hangman.

use super::{count, score_change, sentences, series};
use crate::play::{DailyResult, Streak};
use crate::rules::Outcome;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::word::{Debrief, Event, Keyboard, Letter, Odds, Refusal, Round, Step, Tile};

/// Said before the first guess of Decrypt.
pub const INVITATION: &str = "Crack the five-letter word, one letter at a time.";
/// Said before the first guess of a daily.
pub const DAILY_INVITATION: &str = "One word a day, the same for everyone. Pick a letter.";
/// Said when a round waits for a guess.
pub const PICK_A_LETTER: &str = "Pick a letter.";
/// Said when a whole-word guess is on offer.
pub const WORD_OFFER: &str = "You may guess the whole word.";
/// Said when a hint is asked for a word outside the lists.
pub const NO_HINT: &str = "There is no hint for this word.";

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
            let plural = if places.len() == 1 { "" } else { "s" };
            format!("{letter} is letter{plural} {}.", series(&places))
        }
        Event::Miss(letter) => format!("{letter} is not in the word."),
        Event::RightWord => "That is the word.".into(),
        Event::WrongWord => "That is not the word. No life lost.".into(),
        Event::Hinted => PICK_A_LETTER.into(),
        Event::GaveUp => "You gave up.".into(),
    }
}

/// Why a move was not played.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Empty => "Type a letter.".into(),
        Refusal::NoSuchKey(Keyboard::LATIN) => "Only the letters A to Z count.".into(),
        Refusal::NoSuchKey(_) => "Only the letters on the keys count.".into(),
        Refusal::AlreadyTried(letter) => format!("You already tried {letter}."),
        Refusal::SeveralLetters => "One letter at a time, please.".into(),
        Refusal::RoundOver => "This round is over.".into(),
    }
}

/// The word for someone who cannot see the tiles: `Blank, O, blank, blank, blank.`
pub fn board(tiles: &[Tile]) -> String {
    let names: Vec<String> = tiles
        .iter()
        .enumerate()
        .map(|(place, tile)| match tile {
            Tile::Hidden if place == 0 => "Blank".into(),
            Tile::Hidden => "blank".into(),
            Tile::Given(text) if text == " " => "space".into(),
            Tile::Given(text) if text == "-" => "hyphen".into(),
            Tile::Given(text) if text == "'" => "apostrophe".into(),
            Tile::Given(text) | Tile::Found(text) | Tile::Missed(text) => text.to_ascii_uppercase(),
        })
        .collect();
    names.join(", ") + "."
}

/// `8 attempts left.` or `5 lives left.`
pub fn attempts_left(round: &Round) -> String {
    let noun = if round.rules().has_word_guess() { "life" } else { "attempt" };
    count(round.attempts_left().into(), noun) + " left."
}

/// Letters side by side, as they were guessed.
pub fn letters(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.as_char()).collect()
}

/// The headline of a finished round.
pub fn verdict(round: &Round) -> &'static str {
    match (round.outcome(), round.rules().has_word_guess()) {
        (Some(Outcome::Won), false) => "Decrypted!",
        (Some(Outcome::Won), true) => "You got it!",
        _ if round.attempts_left() > 0 => "You gave up.",
        (_, false) => "Out of attempts.",
        (_, true) => "Out of lives.",
    }
}

/// What follows the headline: the word and its meaning, Hangman's counts, and the score.
pub fn facts(round: &Round, streak: Option<Streak>, meaning: Option<&str>) -> String {
    let word = round.secret().as_str();
    // Capitals beyond ASCII would need Unicode's case tables in the wasm.
    let word = if word.is_ascii() { word.to_ascii_uppercase() } else { format!("“{word}”") };
    let meaning = meaning.map(|meaning| format!(": {meaning}")).unwrap_or_default();
    let counts = if round.rules().has_word_guess() { counts(round) } else { String::new() };
    let score = score_change(streak, round.outcome(), round.was_hinted());
    sentences(&[&format!("The word was {word}{meaning}."), &counts, &score])
}

/// The headline and the facts.
pub fn result(round: &Round, streak: Option<Streak>, meaning: Option<&str>) -> String {
    sentences(&[verdict(round), &facts(round, streak, meaning)])
}

fn counts(round: &Round) -> String {
    let lives = count(round.attempts_left().into(), "life");
    let errors = count(round.misses().len(), "error");
    format!("{} used, {lives} left, {errors}.", count(round.turns(), "turn"))
}

/// The solver's letter, and why.
pub fn hint(odds: Odds) -> String {
    let Odds { letter, with_letter, possible } = odds;
    match possible {
        1 => format!("Try {letter}: the only word that fits has it."),
        _ => format!(
            "Try {letter}: it is in {with_letter} of the {} that fit.",
            count(possible, "word")
        ),
    }
}

/// A letter's chance as a percentage. Only a certainty is 100%, and only no chance is 0%.
pub fn chance(odds: Odds) -> String {
    let rounded = (200 * odds.with_letter + odds.possible) / (2 * odds.possible).max(1);
    let certain = odds.with_letter == 0 || odds.with_letter == odds.possible;
    format!("{}%", if certain { rounded } else { rounded.clamp(1, 99) })
}

/// The likeliest letter of a step, or that the player chose one as likely.
pub fn likeliest(step: Step) -> String {
    if step.played.with_letter == step.likeliest.with_letter {
        "yours".into()
    } else {
        format!("{} {}", step.likeliest.letter, chance(step.likeliest))
    }
}

/// How the solver did on the same word.
pub fn solver(debrief: &Debrief) -> String {
    let round = &debrief.solver;
    let did = if round.outcome() == Some(Outcome::Won) { "won" } else { "lost" };
    let played: Vec<String> = round.tried().iter().map(Letter::to_string).collect();
    format!("The solver {did} with {}: {}.", count(round.misses().len(), "miss"), played.join(" "))
}

/// The name of a date's puzzle.
pub fn daily_name(day: Day) -> String {
    format!("Daily #{}", daily::number(day))
}

/// Said of a daily under way that is not today's.
pub fn daily_of(day: Day) -> String {
    format!("This is the word of {day}.")
}

/// The question before leaving yesterday's daily, if that ends a streak.
pub fn skip_daily(streak: u32) -> Option<String> {
    let question = format!("Leave yesterday's word unfinished? That ends your streak of {streak}.");
    (streak > 0).then_some(question)
}

/// How a daily went.
pub fn daily_result(result: DailyResult) -> String {
    match result {
        DailyResult::Won { misses, hinted } => {
            format!(
                "won with {}{}",
                count(misses.into(), "miss"),
                if hinted { " and hints" } else { "" }
            )
        }
        DailyResult::Lost => "lost".into(),
    }
}

/// Said of a date that has its result but no longer its round.
pub fn daily_played(day: Day, result: DailyResult) -> String {
    let word = daily::word(day).to_ascii_uppercase();
    format!("You have played {}: {}. The word was {word}.", daily_name(day), daily_result(result))
}
