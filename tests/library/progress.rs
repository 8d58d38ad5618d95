use std::collections::BTreeSet;

use crate::play::WordTable::{Decrypt, Hangman, Linked};
use crate::play::{CodeTable, Progress, Shuffle, Stop, Streak};
use crate::rules::link::Puzzle;
use crate::rules::mastermind::{self, BoardSize};
use crate::rules::word::{Category, Level, Move};

use super::support::*;

fn with_wins(wins: u32) -> Progress {
    let mut progress = Progress::default();
    for seed in 0..wins {
        progress.deal_decrypt(Shuffle::Random(seed));
        win(&mut progress, Decrypt);
    }
    progress.deal_decrypt(Shuffle::Random(wins));
    progress
}

#[test]
fn a_loss_ends_the_streak_and_keeps_the_best_and_a_result_counts_once() {
    let mut progress = with_wins(7);
    miss(&mut progress, Decrypt, 12);
    progress.stop_word(Decrypt);
    let progress = reloaded(&progress);
    assert_eq!(progress.decrypt_streak(), Streak { current: 0, best: 7, ended: 7 });
    let tally = progress.decrypt_tally(Level::Medium);
    assert_eq!((tally.played(), tally.won(), tally.won_at(0)), (8, 7, 7));
}

#[test]
fn the_score_runs_across_levels_and_the_counts_do_not() {
    let mut progress = with_wins(1);
    progress.choose_level(Level::Hard);
    progress.deal_decrypt(Shuffle::Random(0));
    miss(&mut progress, Decrypt, 2);
    progress.choose_level(Level::Easy);
    assert_eq!(progress.level(), Level::Hard);
    win(&mut progress, Decrypt);
    assert_eq!(
        (progress.decrypt_streak().current, progress.decrypt_tally(Level::Hard).won_at(2)),
        (2, 1)
    );
    assert_eq!(Level::ALL.map(|level| progress.decrypt_tally(level).played()), [0, 1, 1]);
}

#[test]
fn stopping_is_free_before_the_first_guess_and_a_loss_after_it() {
    let mut progress = with_wins(2);
    assert_eq!(progress.word_stop(Decrypt), Stop::Free);
    progress.stop_word(Decrypt);
    assert_eq!((progress.word_round(Decrypt), progress.decrypt_streak().current), (None, 2));
    progress.deal_decrypt(Shuffle::Random(0));
    miss(&mut progress, Decrypt, 1);
    assert_eq!(progress.word_stop(Decrypt), Stop::Loss(2));
    progress.stop_word(Decrypt);
    assert_eq!(progress.decrypt_streak().current, 0);
}

#[test]
fn a_win_with_hints_keeps_the_streak_without_raising_it() {
    let mut progress = with_wins(3);
    progress.play_word(Decrypt, Move::Hint).unwrap();
    win(&mut progress, Decrypt);
    assert_eq!(
        (progress.decrypt_streak().current, progress.decrypt_tally(Level::Medium).won()),
        (3, 4)
    );
    let line =
        crate::text::share::word(progress.word_round(Decrypt).unwrap(), "", "https://example.com");
    assert!(
        line.contains("using hints")
            && !line.to_lowercase().contains(&secret_at(&progress, Decrypt)),
        "{line}"
    );
}

fn deal(progress: &mut Progress, words: &[&str], seed: u32) -> String {
    *progress = reloaded(progress);
    progress.deal_hangman(Category::default(), words, Shuffle::Random(seed));
    win(progress, Hangman);
    secret_at(progress, Hangman)
}

#[test]
fn no_word_repeats_until_the_list_is_used_up_nor_across_the_join() {
    let (words, mut progress) = (&Level::Easy.words()[..20], Progress::default());
    let dealt: Vec<String> = (0..400).map(|seed| deal(&mut progress, words, seed)).collect();
    assert!(dealt.chunks(20).all(|pass| pass.iter().collect::<BTreeSet<_>>().len() == 20));
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    assert_ne!(dealt[..20], dealt[20..40]);
}

#[test]
fn a_longer_list_brings_no_early_repeat_and_leaves_the_open_round_alone() {
    let (words, mut progress) = (Level::Easy.words(), Progress::default());
    let mut dealt: BTreeSet<_> =
        (0..10).map(|seed| deal(&mut progress, &words[..20], seed)).collect();
    dealt.extend((0..10).map(|seed| deal(&mut progress, &words[..40], seed)));
    assert_eq!(dealt.len(), 20);
    progress.deal_hangman(Category::default(), &["retired"], Shuffle::Random(0));
    assert_eq!(deal(&mut progress, &words, 0), "retired");
}

#[test]
fn a_whole_level_is_dealt_before_any_word_returns() {
    let mut progress = Progress::default();
    progress.choose_level(Level::Easy);
    let next = |seed| {
        progress.deal_decrypt(Shuffle::Random(seed));
        win(&mut progress, Decrypt);
        secret_at(&progress, Decrypt)
    };
    let size = Level::Easy.words().len();
    assert_eq!((0..size as u32).map(next).collect::<BTreeSet<_>>().len(), size);
}

#[test]
fn a_list_is_played_through_and_its_misses_offered_again_with_nothing_else_touched() {
    let mut progress = with_wins(3);
    miss(&mut progress, Decrypt, 1);
    let before = progress.clone();
    let list = list_of(&["one", "two", "three", "four"]);
    let puzzle = Puzzle::List(list.clone());
    let (id, mut seen) = (puzzle.id(), BTreeSet::new());
    for turn in 0..4 {
        progress = reloaded(&progress);
        progress.open_link(&puzzle, Shuffle::Random(turn));
        progress.next_in_list(id, &list);
        let word = secret_at(&progress, Linked(id));
        if word == "two" {
            miss(&mut progress, Linked(id), 5)
        } else {
            win(&mut progress, Linked(id))
        }
        seen.insert(word);
    }
    assert_eq!(seen.len(), 4);
    assert_eq!(
        crate::text::list::run_summary(progress.list_run(id).unwrap(), &list),
        "You found 3 of 4 words. Missed: two."
    );
    progress.replay_list(id, &list, true, Shuffle::Random(0));
    assert_eq!(
        (secret_at(&progress, Linked(id)).as_str(), progress.list_run(id).unwrap().total()),
        ("two", 1)
    );
    win(&mut progress, Linked(id));
    progress.forget_if_finished(id);
    assert_eq!(progress, before);
}

/// Opens a word's link, and misses so many times.
fn visit(progress: &mut Progress, word: &str, misses: usize) {
    progress.open_link(&word_puzzle(word), Shuffle::Random(0));
    miss(progress, Linked(word_puzzle(word).id()), misses);
}

fn is_remembered(progress: &Progress, word: &str) -> bool {
    reloaded(progress).word_round(Linked(word_puzzle(word).id())).is_some()
}

#[test]
fn a_link_takes_no_place_until_it_is_played() {
    let mut progress = Progress::default();
    visit(&mut progress, "zesty", 1);
    let before = progress.to_save();
    for word in &Level::Easy.words()[..30] {
        visit(&mut progress, word, 0);
        assert!(progress.play_word(Linked(word_puzzle(word).id()), letter('ф')).is_err());
    }
    assert_eq!(progress.to_save(), before);
}

#[test]
fn the_least_recently_played_link_is_forgotten_first() {
    let (mut progress, words) = (Progress::default(), Level::Easy.words());
    words[..24].iter().for_each(|word| visit(&mut progress, word, 1));
    visit(&mut progress, words[0], 2);
    visit(&mut progress, words[24], 1);
    assert_eq!(
        [0, 1, 2, 24].map(|at| is_remembered(&progress, words[at])),
        [true, false, true, true]
    );
}

#[test]
fn a_flood_of_finished_links_does_not_push_out_an_unfinished_one() {
    let mut progress = Progress::default();
    visit(&mut progress, "zesty", 1);
    Level::Easy.words()[..100].iter().for_each(|word| visit(&mut progress, word, 8));
    assert!(is_remembered(&progress, "zesty"));
    assert!(progress.to_save().len() < 6000);
}

#[test]
fn mastermind_keeps_its_own_score_and_stops_as_decrypt_does() {
    let (mut progress, table) = (Progress::default(), CodeTable::Mastermind);
    progress.deal_code(Shuffle::Random(1));
    let secret = progress.code_round(table).unwrap().secret();
    progress.play_code(table, mastermind::Move::Guess(secret)).unwrap();
    progress.stop_code(table);
    progress.choose_board(BoardSize::Twelve);
    progress.deal_code(Shuffle::Random(2));
    progress.stop_code(table);
    assert_eq!((progress.mastermind_streak().current, progress.decrypt_streak().current), (1, 0));
    progress.deal_code(Shuffle::Random(2));
    progress.play_code(table, mastermind::Move::Guess(secret)).unwrap();
    assert_eq!(
        (progress.code_stop(table), progress.code_round(table).unwrap().rows_left()),
        (Stop::Loss(1), 11)
    );
    progress.stop_code(table);
    assert_eq!((progress.mastermind_streak().ended, progress.mastermind_tally().played()), (1, 2));
}
