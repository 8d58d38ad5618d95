//! The app's state, run natively: the save is in memory, and no effect or timer ever runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::browser::storage::{self, LocalSlot};
use super::games::shared::Phase;
use super::games::word::WordGame;
use super::routes::Route;
use super::state::{Location, Shell};
use crate::play::decrypt::Decrypt;
use crate::play::save::Slot;
use crate::play::settings::Setting;
use crate::rules::Outcome;
use crate::rules::word::Round;

const ON_HOUSE: &str = r#"{"app":"decrypt","version":1,"anagrams":7,"decrypt":{
    "streak":{"current":3,"best":3,"ended":0},
    "round":{"word":"house","attempts":8,"wordGuess":false,"keys":1,"moves":["O"]}}}"#;

fn location(route: Route, fragment: &str) -> Location {
    Location { route, query: String::new(), fragment: fragment.into(), scroll: None }
}

fn with_save(save: &str, test: impl FnOnce(Shell)) {
    storage::forget();
    LocalSlot.write(save).unwrap();
    Owner::new().with(|| test(Shell::provide_at(location(Route::Decrypt, ""))));
}

fn stored() -> String {
    String::from_utf8(LocalSlot.read().unwrap().unwrap()).unwrap()
}

fn decrypt(shell: Shell) -> WordGame {
    WordGame::new(shell.store.open(Decrypt::default()))
}

fn outcome(game: WordGame) -> Option<Outcome> {
    game.round.read().as_ref().and_then(Round::outcome)
}

#[test]
fn a_move_is_saved_with_all_that_the_game_does_not_know() {
    with_save(ON_HOUSE, |shell| {
        decrypt(shell).guess("h");
        assert!(stored().contains(r#""moves":["O","H"]"#) && stored().contains(r#""anagrams":7"#));
    });
}

#[test]
fn a_refused_letter_is_remarked_on_until_the_next_move() {
    with_save(ON_HOUSE, |shell| {
        let game = decrypt(shell);
        let before = game.message(String::new()).shown;
        game.guess("7");
        assert!(game.message(String::new()).shown.contains("A to Z"));
        game.scene.clear_remark();
        assert_eq!(game.message(String::new()).shown, before);
        game.guess("7");
        game.guess("h");
        assert!(!game.message(String::new()).shown.contains("A to Z"));
    });
}

#[test]
fn a_win_ends_the_round_and_counts_once() {
    with_save(ON_HOUSE, |shell| {
        let game = decrypt(shell);
        ["h", "u", "s", "e", "e", "z"].into_iter().for_each(|letter| game.guess(letter));
        assert_eq!((game.scene.phase(), outcome(game)), (Phase::Over, Some(Outcome::Won)));
        assert_eq!(game.streak.get().unwrap().current, 4);
    });
}

#[test]
fn stop_waits_for_a_yes() {
    with_save(ON_HOUSE, |shell| {
        let game = decrypt(shell);
        game.stop(|| {});
        assert_eq!(game.scene.phase(), Phase::Open);
        (shell.prompts.question.get().unwrap().yes.act)();
        assert_eq!(game.scene.phase(), Phase::Over);
        assert_eq!(game.streak.get().unwrap().current, 0);
    });
}

#[test]
fn a_move_on_a_round_that_another_tab_has_changed_only_catches_up() {
    with_save(ON_HOUSE, |shell| {
        let game = decrypt(shell);
        assert_eq!(game.scene.phase(), Phase::Open);
        LocalSlot.write(&ON_HOUSE.replace("house", "robot")).unwrap();
        game.guess("z");
        let round = game.round.get().unwrap();
        assert_eq!((round.secret().as_str(), round.turns()), ("robot", 1));
    });
}

#[test]
fn a_part_is_read_again_only_when_it_changes() {
    with_save(ON_HOUSE, |shell| {
        let (warnings, runs) = (shell.store.open(Setting::WARNINGS), Arc::new(AtomicUsize::new(0)));
        let counter = runs.clone();
        let reader =
            Memo::new(move |_| (warnings.read().is_on, counter.fetch_add(1, Ordering::Relaxed)));
        assert_eq!(reader.get(), (false, 0));
        decrypt(shell).guess("h");
        assert_eq!(reader.get(), (false, 0));
        warnings.change(|setting| setting.is_on = true);
        assert_eq!(reader.get(), (true, 1));
    });
}

#[test]
fn a_newer_save_is_mentioned_and_left() {
    let newer = r#"{"app":"decrypt","version":99}"#;
    with_save(newer, |shell| {
        shell.store.open(Setting::WARNINGS).change(|setting| setting.is_on = true);
        assert!(shell.prompts.notice.get().unwrap().text.contains("newer version"));
        assert_eq!(stored(), newer);
    });
}

#[test]
fn only_a_page_that_deals_a_word_waits_for_words() {
    assert_eq!(location(Route::Decrypt, "top").word_files(), ["lexicon.txt"]);
    assert!(location(Route::Decrypt, "1abc").word_files().is_empty());
    assert!(location(Route::Settings, "").word_files().is_empty());
}
