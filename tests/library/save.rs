use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::*;
use crate::play::Shuffle;
use crate::play::daily::{Daily, DailyResult};
use crate::play::decrypt::Decrypt;
use crate::play::hangman::Hangman;
use crate::play::links::Visit;
use crate::play::logic::{Logic, Pick};
use crate::play::mastermind::{Breaker, CodeHost, Maker};
use crate::play::record::Streak;
use crate::play::save::{Keeper, Part, Save, SaveError, Trouble, to_value};
use crate::play::settings::Setting;
use crate::play::word::WordHost;
use crate::rules::calendar::Day;
use crate::rules::link::Puzzle;
use crate::rules::list::List;
use crate::rules::mastermind::{self, Board, Clue, MakerRound, Row, Rows};
use crate::rules::word::{Category, Level, Move};
use crate::text::stats;

/// Frozen. Every later release must open it.
pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");

fn own_list() -> List {
    list_of(&["straße", "ice cream"])
}

fn own_visit() -> Visit {
    Visit::new(&Puzzle::List(own_list()), Shuffle::Random(0))
}

fn mask_at(table: &impl WordHost) -> String {
    mask(table.round().unwrap())
}

/// The sample, with each of these values put at its path.
fn sample_with(edits: &[(&str, Value)]) -> String {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    for (path, value) in edits {
        let (parent, name) = path.rsplit_once('/').unwrap();
        match save.pointer_mut(parent).unwrap() {
            Value::Array(items) => items.insert(name.parse().unwrap(), value.clone()),
            object => object[name] = value.clone(),
        }
    }
    save.to_string()
}

#[test]
fn a_version_1_save_opens_whole_and_again_once_it_is_version_2() {
    let migrated = Save::parse(VERSION_1.as_bytes()).unwrap().to_text();
    assert!(migrated.contains(r#""version":2"#) && !migrated.contains("Hard"));
    let save = Save::parse(migrated.as_bytes()).unwrap();
    for setting in [Setting::MUSIC, Setting::GENTLE, Setting::WARNINGS, Setting::MAKER] {
        assert!(save.latest(&setting).unwrap().is_on);
    }

    let mut decrypt: Decrypt = save.part().unwrap();
    let record = decrypt.record();
    assert_eq!((decrypt.level(), mask_at(&decrypt).as_str()), (Level::Hard, "_o___"));
    assert_eq!(decrypt.round().unwrap().rules().level(), Some(Level::Hard));
    assert_eq!(record.streak, Streak { current: 7, best: 12, ended: 0 });
    assert_eq!(Vec::from_iter(record.by_level.iter().map(|(_, it)| it.tally.won())), [3, 15, 1]);
    // Its deck goes on under its own seed.
    win(&mut decrypt);
    decrypt.deal(Shuffle::Random(0));
    assert!(to_value(&decrypt).to_string().contains(r#""deck":[33,"#));

    let daily: Daily = save.part().unwrap();
    let won = |misses, hinted| Some(DailyResult::Won { misses, hinted });
    let results =
        [-3, -2, -1, 0].map(|days| daily.results().on(DAY.plus(days)).map(|it| it.result));
    assert_eq!(results, [Some(DailyResult::Lost), None, won(2, true), won(1, false)]);
    assert_eq!((daily.day(), mask_at(&daily).as_str()), (Some(DAY.plus(1)), "s____"));

    let hangman: Hangman = save.part().unwrap();
    assert_eq!((hangman.category(), mask_at(&hangman).as_str()), (Category::Food, "__e __e__"));
    assert_eq!((hangman.record().streak.ended, hangman.record().tally.played()), (2, 3));
    assert!(to_value(&hangman).to_string().contains(r#""animals":[44,"otter"]"#));

    let breaker: Breaker = save.part().unwrap();
    let classic = breaker.record(Board::CLASSIC);
    assert_eq!((classic.streak.current, classic.tally.won_at(4)), (1, 1));
    assert_eq!((breaker.board(), breaker.length()), (Board::CLASSIC, Rows::Twelve));
    assert_eq!(breaker.round().unwrap().rows()[0].clue, Clue { black: 1, white: 0 });
    assert_eq!(save.part::<Maker>().unwrap().round().unwrap().rows().len(), 1);
    assert_eq!(mask_at(&save.latest(&own_visit()).unwrap()), "____ß_");
}

#[test]
fn the_statistics_of_a_version_1_save_invent_no_par_skill_or_streak_by_level() {
    let mut decrypt: Decrypt = Save::parse(VERSION_1.as_bytes()).unwrap().part().unwrap();
    let (before, played) = (stats::lines(&decrypt.record()), decrypt.record().tally.played());
    assert!(before.len() == 3 && !before.concat().contains("streak"), "{before:?}");
    assert_eq!(stats::mean_skill(&decrypt.record().rating.skills), None);
    win(&mut decrypt);
    let after = stats::lines(&decrypt.record());
    assert!(
        after[3].ends_with(" of 1 round.")
            && after[4].ends_with(&format!("{played} earlier rounds."))
    );
}

#[test]
fn what_this_release_does_not_know_outlives_the_migration_any_play_and_an_export() {
    let unknown = [
        ("/chess", json!({ "level": "Hard", "elo": 1.5e3, "round": { "wordGuess": true } })),
        ("/settings/theme", json!("light")),
        ("/decrypt/streak/perfect", json!(3)),
        ("/decrypt/levels/Expert", json!({ "tally": 7 })),
        ("/hangman/decks/Space", json!([1, "comet"])),
        ("/daily/results/0", json!([19_000, "1Lé"])),
        ("/mastermind/boards", json!(["super"])),
        ("/links/0", json!({ "id": 1, "spell": true })),
    ];
    let (slot, mut keeper) = with_save(sample_with(&unknown));
    (0..=255).for_each(|action| act(&mut keeper, action, action / 3));
    let exported: Value = serde_json::from_slice(&keeper.export().unwrap()).unwrap();
    assert_eq!(
        (&exported, &exported["version"], keeper.take_trouble()),
        (&slot.json(), &json!(2), None)
    );
    for (path, value) in unknown {
        assert_eq!(exported.pointer(path), Some(&value), "{path}");
    }
}

#[test]
fn a_damaged_part_is_kept_aside_and_costs_no_other() {
    for damage in [("/hangman/streak/current", json!(-7)), ("/hangman", json!("gone"))] {
        let damaged = sample_with(&[damage]);
        let (slot, mut keeper) = with_save(&*damaged);
        assert_eq!(
            (keeper.open(&Decrypt::default()).record().streak.best, keeper.take_trouble()),
            (12, None)
        );
        assert_eq!(keeper.open(&Hangman::default()), Hangman::default());
        assert_eq!(keeper.take_trouble(), Some(Trouble::PartSetAside));
        assert_eq!(slot.0.borrow().aside, [damaged.into_bytes()]);
        assert_eq!(slot.json()["decrypt"]["streak"]["best"], 12);
    }
}

#[test]
fn a_save_reads_the_same_however_an_editor_wrote_it() {
    let clean = Ok(Save::parse(VERSION_1.as_bytes()).unwrap());
    let marked = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(Save::parse(marked.as_bytes()), clean);
    assert_eq!(
        Save::parse(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))),
        clean
    );
}

#[test]
fn an_impossible_round_is_dropped_and_the_statistics_survive() {
    for moves in [json!(["O", "O"]), json!(["stop", "O"]), json!(["Ф"]), json!(7)] {
        let save = Save::parse(sample_with(&[("/decrypt/round/moves", moves)]).as_bytes()).unwrap();
        let game: Decrypt = save.part().unwrap();
        assert_eq!((game.round(), game.record().streak.current), (None, 7));
    }
}

#[test]
fn a_dropped_round_of_scoring_leaves_nothing_to_the_next() {
    for (field, value) in [("makerBoard", json!("no board")), ("maker", json!(7))] {
        let mut save: serde_json::Value = super::save_v2::WITH_BOARDS.parse().unwrap();
        save["mastermind"][field] = value;
        for board in ["4x6", "4x10u"].map(|key| Board::with_key(key).unwrap()) {
            let (_, mut keeper) = with_save(save.to_string());
            let clue = Clue { black: 1, white: 0 };
            checked(&mut keeper, Maker::default(), |maker| {
                maker.watch(board, &[Row { guess: board.read("ROYG").unwrap(), clue }]);
            });
        }
    }
}

#[test]
fn a_list_never_has_more_results_than_words() {
    let puzzle = Puzzle::List(list_of(&["owl", "fox"]));
    let (mut visit, (_, mut keeper)) =
        (Visit::new(&puzzle, Shuffle::Random(0)), holding(Storage::default()));
    keeper.change(&mut visit, |visit| miss(visit, 1));
    let mut save: serde_json::Value = keeper.to_text().parse().unwrap();
    save["links"][0]["results"] = json!("xxxx");
    with_save(save.to_string()).1.change(&mut visit, win);
    assert_eq!((visit.run().finished(), visit.run().missed().len()), (2, 1));
}

#[test]
fn a_score_above_its_best_is_kept_as_the_best_by_a_loss() {
    let (slot, mut keeper) = with_save(sample_with(&[("/decrypt/streak/current", json!(97))]));
    keeper.change(&mut Decrypt::default(), |game| _ = game.play(Move::GiveUp, DAY));
    assert_eq!(slot.json()["decrypt"]["streak"], json!({"current": 0, "best": 97, "ended": 97}));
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
        (&sample_with(&[("/version", json!(0))]), SaveError::Damaged),
        (&sample_with(&[("/version", json!(3))]), SaveError::Newer),
    ] {
        assert_eq!(Save::parse(text.as_bytes()), Err(error));
    }
}

#[test]
fn after_100_000_rounds_the_save_is_under_200_kb() {
    let ((slot, mut keeper), words) = (holding(Storage::default()), Level::Medium.words());
    let (mut hangman, mut daily) = (Hangman::default(), Daily::default());
    keeper.change(&mut hangman, |game| {
        for round in 0..90_000 {
            game.deal(Category::default(), &words[..9], Shuffle::Random(round));
            win(game);
        }
    });
    keeper.change(&mut daily, |game| {
        for today in (0..10_000).map(|round| Day(20_000 + 2 * round)) {
            game.open(today);
            win_on(game, today);
        }
    });
    // And every remembered link a list at its limit.
    for first in 0..30 {
        let puzzle = Puzzle::List(list_of(&words[first..first + 1000]));
        keeper.change(&mut Visit::new(&puzzle, Shuffle::Random(0)), |visit| miss(visit, 1));
    }
    assert_eq!(hangman.record().tally.won() + daily.results().tally().won(), 100_000);
    assert!(keeper.to_text().len() < 200_000);
    let keeper = Keeper::new(slot);
    assert_eq!((keeper.part(), keeper.part()), (Some(hangman), Some(daily)));
}

/// Changes a part, and checks that the same comes back from the saved text.
fn checked<P: Part + std::fmt::Debug>(
    keeper: &mut Keeper<Shared>,
    blank: P,
    change: impl FnOnce(&mut P),
) {
    let mut part = blank.clone();
    keeper.change(&mut part, change);
    assert_eq!(Keeper::new(keeper.slot().clone()).latest(&blank), Some(part));
}

/// One of the things that a player can do, chosen by two numbers.
pub fn act(keeper: &mut Keeper<Shared>, action: u8, choice: u8) {
    let (index, shuffle) = (usize::from(choice), Shuffle::Random(choice.into()));
    let (today, kind) = (Day(20_000 + i32::from(choice % 60)), action / 7 % 12);
    let word_move = |table: &mut dyn WordHost| match kind {
        2 => table.stop(today),
        3 => _ = table.play(Move::Hint, today),
        4 => _ = table.guess("cat", today),
        _ => _ = table.play(letter(char::from(b'a' + choice % 26)), today),
    };
    match action % 7 {
        0 => checked(keeper, Decrypt::default(), |game| match kind {
            0 => game.choose_level(Level::ALL[index % 3]),
            1 => game.deal(shuffle),
            _ => word_move(game),
        }),
        1 if choice.is_multiple_of(3) => {
            checked(keeper, Daily::on(ENGLISH, Day(20_001)), |game| word_move(game))
        }
        1 => checked(keeper, Daily::default(), |game| match kind {
            0 => game.open(today),
            1 => game.skip_to(today),
            _ => word_move(game),
        }),
        2 => checked(keeper, Hangman::default(), |game| match kind {
            0 | 1 => game.deal(Category::ALL[index % 10], &["cat", "hip-hop"], shuffle),
            _ => word_move(game),
        }),
        3 => checked(keeper, own_visit(), |visit| match kind {
            0 | 1 => visit.go_on(&own_list(), shuffle),
            _ => word_move(visit),
        }),
        4 if choice.is_multiple_of(3) => checked(keeper, Logic::default(), |game| match kind {
            0 => game.open(today, Board::CLASSIC),
            1 => game.choose(Pick::ALL[index % 4], today),
            2 => game.go_on(today),
            3 => game.give_up(),
            4..8 => game
                .order(Board::CLASSIC, shuffle)
                .and_then(|it| it.drafts().next())
                .into_iter()
                .for_each(|it| game.lay_out(it)),
            _ => game.answer(
                game.solving().map(|it| it.riddle().board).unwrap_or_default().numbered(index),
            ),
        }),
        4 => checked(keeper, Breaker::default(), |game| match kind {
            0 | 1 => game.deal(shuffle),
            2 => game.stop(),
            3 => game.choose(Board::PRESETS[index % 3], Rows::ALL[index % 2]),
            4 => {
                let mut notes = game.round().map(mastermind::Round::notes).unwrap_or_default();
                let colour = game.board_in_play().palette().nth(index % 6).unwrap();
                notes.cross(colour);
                notes.held[index % 4] = notes.held[index % 4].xor(Some(colour));
                game.take_notes(notes);
            }
            _ => _ = game.play(mastermind::Move::Guess(game.board_in_play().numbered(index * 5))),
        }),
        5 => checked(keeper, Maker::default(), |game| match kind {
            0 => game.start_scoring(Board::PRESETS[index % 3]),
            1 => game.undo(),
            _ => {
                _ = game.score(Row {
                    guess: game.round().map(MakerRound::board).unwrap_or_default().numbered(index),
                    clue: Clue { black: choice % 5, white: choice / 5 % 3 },
                })
            }
        }),
        _ => checked(keeper, [Setting::MUSIC, Setting::GENTLE][index % 2], Setting::toggle),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_play_survives_a_reload(actions in prop::collection::vec(any::<(u8, u8)>(), 0..300)) {
        let (_, mut keeper) = holding(Storage::default());
        actions.into_iter().for_each(|(action, choice)| act(&mut keeper, action, choice));
        prop_assert_eq!(keeper.take_trouble(), None);
    }
}
