use crate::play::WordTable::{Daily, Decrypt, Hangman, Linked};
use crate::play::{CodeTable, DailyResult, Progress, Role, SaveError, Shuffle, Streak};
use crate::rules::calendar::Day;
use crate::rules::link::Puzzle;
use crate::rules::mastermind::{self, BoardSize, Clue, MakerRound};
use crate::rules::word::{Category, Level, Move};
use proptest::prelude::*;

use super::support::*;

/// Frozen. Every later release must open it.
pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");

fn own_list() -> Puzzle {
    Puzzle::List(list_of(&["straße", "ice cream"]))
}

#[test]
fn a_version_1_save_opens_whole() {
    let progress = Progress::from_save(VERSION_1.as_bytes()).unwrap();
    let settings = progress.settings;
    assert_eq!(
        (settings.music, settings.gentle, settings.aid, settings.role),
        (true, true, true, Role::Maker)
    );
    assert_eq!(
        (progress.level(), progress.category().name(), progress.board()),
        (Level::Hard, "Food", BoardSize::Twelve)
    );
    assert_eq!(progress.decrypt_streak(), Streak { current: 7, best: 12, ended: 0 });
    assert_eq!(Level::ALL.map(|level| progress.decrypt_tally(level).won()), [3, 15, 1]);
    assert_eq!(
        [Decrypt, Daily, Hangman].map(|table| mask(progress.word_round(table).unwrap())),
        ["_o___", "s____", "__e __e__"]
    );
    let results = [0, 1, 2, 3].map(|days| progress.dailies().on(Day::new(2027, 3, 11).plus(days)));
    let won = |misses, hinted| Some(DailyResult::Won { misses, hinted });
    assert_eq!(results, [Some(DailyResult::Lost), None, won(2, true), won(1, false)]);
    assert_eq!(progress.daily_day(), Some(Day::new(2027, 3, 15)));
    assert_eq!((progress.hangman_streak().ended, progress.hangman_tally().played()), (2, 3));
    assert_eq!(
        (progress.mastermind_streak().current, progress.mastermind_tally().won_at(4)),
        (1, 1)
    );
    assert_eq!(
        progress.code_round(CodeTable::Mastermind).unwrap().rows()[0].clue,
        Clue { black: 1, white: 0 }
    );
    assert_eq!(progress.maker_round().unwrap().rows().len(), 1);
    assert_eq!(mask(progress.word_round(Linked(own_list().id())).unwrap()), "____ß_");
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&progress.to_save()), as_json(VERSION_1));
}

#[test]
fn a_save_reads_the_same_however_an_editor_wrote_it() {
    let clean = Progress::from_save(VERSION_1.as_bytes());
    let marked = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(Progress::from_save(marked.as_bytes()), clean);
    assert_eq!(
        Progress::from_save(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))),
        clean
    );
}

#[test]
fn an_impossible_round_is_dropped_and_the_statistics_survive() {
    for moves in [r#"["O", "O"]"#, r#"["stop", "O"]"#, r#"["Ф"]"#, "7"] {
        let progress =
            Progress::from_save(VERSION_1.replace(r#"["O", "Z"]"#, moves).as_bytes()).unwrap();
        assert_eq!(
            (progress.word_round(Decrypt), progress.decrypt_streak().current),
            (None, 7),
            "{moves}"
        );
    }
}

#[test]
fn other_files_are_refused_with_their_cause() {
    for (text, error) in [
        ("", SaveError::NotASave),
        ("{bad", SaveError::NotASave),
        (r#"{"name": "x", "version": 1}"#, SaveError::NotASave),
        (r#"{"name": "x", "version": 3}"#, SaveError::NotASave),
        (&"[".repeat(100_000), SaveError::NotASave),
        (&VERSION_1[..300], SaveError::Damaged),
        (&VERSION_1.replace(r#""current": 7"#, r#""current": -7"#), SaveError::Damaged),
        (&VERSION_1.replace(r#""version": 1"#, r#""version": 2"#), SaveError::Newer),
    ] {
        assert_eq!(Progress::from_save(text.as_bytes()), Err(error));
    }
}

#[test]
fn after_100_000_rounds_the_save_is_under_200_kb() {
    let mut progress = Progress::default();
    let words = Level::Easy.words();
    for round in 0..90_000 {
        progress.deal_hangman(Category::default(), &words[..9], Shuffle::Random(round));
        win(&mut progress, Hangman);
    }
    for round in 0..10_000 {
        progress.open_daily(Day(20_000 + 2 * round));
        win(&mut progress, Daily);
    }
    // And every remembered link a list at its limit.
    for first in 0..30 {
        let puzzle = Puzzle::List(list_of(&Level::Medium.words()[first..first + 1000]));
        progress.open_link(&puzzle, Shuffle::Random(0));
        miss(&mut progress, Linked(puzzle.id()), 1);
    }
    assert_eq!(progress.hangman_tally().won() + progress.dailies().tally().won(), 100_000);
    assert!(progress.to_save().len() < 200_000);
    assert_survives_a_reload(progress);
}

/// All but a link that is only on screen, which opening another replaces.
fn assert_survives_a_reload(progress: Progress) {
    let mut both = [reloaded(&progress), progress];
    both.iter_mut().for_each(|one| one.open_link(&word_puzzle("zesty"), Shuffle::Random(0)));
    assert_eq!(both[0], both[1]);
}

/// One of the things that a player can do, chosen by two numbers.
pub fn act(progress: &mut Progress, action: u8, choice: u8) {
    let (index, shuffle) = (usize::from(choice), Shuffle::Random(choice.into()));
    let table = [Decrypt, Daily, Hangman, Linked(own_list().id())][usize::from(action % 4)];
    let guess = mastermind::Code::all().nth(index * 5).unwrap();
    match action / 4 % 24 {
        0 => progress.choose_level(Level::ALL[index % 3]),
        1 => progress.deal_decrypt(shuffle),
        2 => progress.open_daily(Day(20_000 + i32::from(choice % 60))),
        3 => progress.deal_hangman(
            Category::all().nth(index % 10).unwrap(),
            &["cat", "hip-hop"],
            shuffle,
        ),
        4 => progress.open_link(&own_list(), shuffle),
        5 => progress.next_in_list(own_list().id(), &list_of(&["straße", "ice cream"])),
        6 => progress.stop_word(table),
        7 => _ = progress.play_word(table, Move::Hint),
        8 => _ = progress.play_word(table, Move::Word("cat".into())),
        9 => progress.deal_code(shuffle),
        10 => _ = progress.play_code(CodeTable::Mastermind, mastermind::Move::Guess(guess)),
        11 => progress.stop_code(CodeTable::Mastermind),
        12 => {
            _ = progress
                .maker_round_mut()
                .get_or_insert_with(MakerRound::default)
                .score(Clue { black: choice % 5, white: choice / 5 % 3 })
        }
        _ => _ = progress.play_word(table, letter(char::from(b'a' + choice % 26))),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_play_survives_a_reload(actions in prop::collection::vec(any::<(u8, u8)>(), 0..300)) {
        let mut progress = Progress::default();
        for (action, choice) in actions {
            act(&mut progress, action, choice);
            assert_survives_a_reload(progress.clone());
        }
    }
}
