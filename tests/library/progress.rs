use std::collections::BTreeSet;

use super::support::*;
use crate::play::decrypt::Decrypt;
use crate::play::hangman::Hangman;
use crate::play::mastermind::{Breaker, CodeHost, Warner};
use crate::play::record::Streak;
use crate::play::word::WordHost;
use crate::play::{Shuffle, Stop};
use crate::rules::mastermind::{self, Board, Rows};
use crate::rules::word::{Category, Level, Move, Verdict};

fn with_wins(wins: u32) -> Decrypt {
    let mut game = Decrypt::default();
    for seed in 0..wins {
        game.deal(Shuffle::Random(seed));
        win(&mut game);
    }
    game.deal(Shuffle::Random(wins));
    game
}

#[test]
fn a_loss_ends_the_streak_and_keeps_the_best_and_a_result_counts_once() {
    let mut game = with_wins(7);
    miss(&mut game, 12);
    game.stop(DAY);
    let record = reloaded(&game).record();
    assert_eq!(record.streak, Streak { current: 0, best: 7, ended: 7 });
    assert_eq!((record.tally.played(), record.tally.won(), record.tally.won_at(0)), (8, 7, 7));
}

#[test]
fn the_score_runs_across_levels_and_the_counts_do_not() {
    let mut game = with_wins(1);
    game.choose_level(Level::Hard);
    game.deal(Shuffle::Random(0));
    miss(&mut game, 2);
    game.choose_level(Level::Easy);
    assert_eq!(game.level(), Level::Hard);
    win(&mut game);
    let record = game.record();
    assert_eq!((record.streak.current, record.by_level[2].1.tally.won_at(2)), (2, 1));
    assert_eq!(Vec::from_iter(record.by_level.iter().map(|(_, it)| it.tally.played())), [0, 1, 1]);
}

#[test]
fn each_level_keeps_its_best_streak_whatever_happens_at_another() {
    let mut game = with_wins(2);
    for (level, is_won) in [(Level::Hard, false), (Level::Medium, true), (Level::Easy, true)] {
        game.choose_level(level);
        game.deal(Shuffle::Random(0));
        if is_won { win(&mut game) } else { miss(&mut game, 5) }
    }
    let record = reloaded(&game).record();
    assert_eq!(Vec::from_iter(record.by_level.iter().map(|(_, it)| it.streak.best)), [1, 3, 0]);
    assert_eq!(record.streak.best, 2);
}

#[test]
fn the_form_counts_each_verdict_once_and_keeps_the_last_twenty_skills() {
    let (mut game, mut debriefs) = (Decrypt::default(), Vec::new());
    for round in 0..30 {
        game.deal(Shuffle::Random(round));
        miss(&mut game, round as usize % 9);
        win(&mut game);
        debriefs.push(Verdict::of(game.round().unwrap()).unwrap().debrief);
    }
    let rating = reloaded(&game).record().rating;
    assert_eq!(rating.rated, 30);
    assert_eq!(rating.under_par as usize, debriefs.iter().filter(|it| it.is_under_par).count());
    assert_eq!(rating.skills, Vec::from_iter(debriefs[10..].iter().flat_map(|it| it.skill())));
}

#[test]
fn stopping_is_free_before_the_first_guess_and_a_loss_after_it() {
    let mut game = with_wins(2);
    assert_eq!(game.cost_of_stopping(), Stop::Free);
    game.stop(DAY);
    assert_eq!((game.round(), game.record().streak.current), (None, 2));
    game.deal(Shuffle::Random(0));
    miss(&mut game, 1);
    assert_eq!(game.cost_of_stopping(), Stop::Loss(2));
    game.stop(DAY);
    assert_eq!(game.record().streak.current, 0);
}

#[test]
fn a_win_with_hints_keeps_the_streak_without_raising_it() {
    let mut game = with_wins(3);
    game.play(Move::Hint, DAY).unwrap();
    win(&mut game);
    assert_eq!((game.record().streak.current, game.record().tally.won()), (3, 4));
    let line = crate::text::share::word(
        game.round().unwrap(),
        "",
        Default::default(),
        "https://example.com",
    );
    assert!(
        line.contains("using hints") && !line.to_lowercase().contains(&secret_at(&game)),
        "{line}"
    );
}

fn deal(game: &mut Hangman, words: &[&str], seed: u32) -> String {
    *game = reloaded(game);
    game.deal(Category::default(), words, Shuffle::Random(seed));
    win(game);
    secret_at(game)
}

#[test]
fn no_word_repeats_until_the_list_is_used_up_nor_across_the_join() {
    let (words, mut game) = (&Level::Easy.words()[..20], Hangman::default());
    let dealt: Vec<String> = (0..400).map(|seed| deal(&mut game, words, seed)).collect();
    assert!(dealt.chunks(20).all(|pass| pass.iter().collect::<BTreeSet<_>>().len() == 20));
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    assert_ne!(dealt[..20], dealt[20..40]);
}

#[test]
fn a_longer_list_brings_no_early_repeat_and_leaves_the_open_round_alone() {
    let (words, mut game) = (Level::Easy.words(), Hangman::default());
    let mut dealt: BTreeSet<_> = (0..10).map(|seed| deal(&mut game, &words[..20], seed)).collect();
    dealt.extend((0..10).map(|seed| deal(&mut game, &words[..40], seed)));
    assert_eq!(dealt.len(), 20);
    game.deal(Category::default(), &["retired"], Shuffle::Random(0));
    assert_eq!(deal(&mut game, &words, 0), "retired");
}

#[test]
fn a_whole_level_is_dealt_before_any_word_returns() {
    let mut game = Decrypt::default();
    game.choose_level(Level::Easy);
    let next = |seed| {
        game.deal(Shuffle::Random(seed));
        win(&mut game);
        secret_at(&game)
    };
    let size = Level::Easy.words().len();
    assert_eq!((0..size as u32).map(next).collect::<BTreeSet<_>>().len(), size);
}

#[test]
fn mastermind_keeps_its_own_score_and_stops_as_decrypt_does() {
    let mut game = Breaker::default();
    game.deal(Shuffle::Random(1));
    let secret = game.round().unwrap().secret();
    game.play(mastermind::Move::Guess(secret)).unwrap();
    game.stop();
    game.choose(Board::CLASSIC, Rows::Twelve);
    game.deal(Shuffle::Random(2));
    game.stop();
    assert_eq!((game.record(Board::CLASSIC).streak.current, game.round()), (1, None));
    game.deal(Shuffle::Random(2));
    game.play(mastermind::Move::Guess(secret)).unwrap();
    assert_eq!((game.cost_of_stopping(), game.round().unwrap().rows_left()), (Stop::Loss(1), 11));
    game.stop();
    let record = game.record(Board::CLASSIC);
    assert_eq!((record.streak.ended, record.tally.played()), (1, 2));
}

#[test]
fn each_board_has_its_own_score_and_a_round_under_way_keeps_its_board() {
    let mut game = Breaker::default();
    for board in [Board::SUPER, Board::CLASSIC, board("3x4u"), Board::SUPER] {
        game.choose(board, Rows::Ten);
        game.deal(Shuffle::Random(1));
        game.play(mastermind::Move::Guess(game.round().unwrap().secret())).unwrap();
        game = reloaded(&game);
    }
    assert_eq!(Board::PRESETS.map(|board| game.record(board).streak.current), [1, 2, 0]);
    game.deal(Shuffle::Random(1));
    game.play(mastermind::Move::Guess(code("RRRRR"))).unwrap();
    game.choose(Board::CLASSIC, Rows::Ten);
    assert_eq!((game.board_in_play(), game.cost_of_stopping()), (Board::SUPER, Stop::Loss(2)));
}

#[test]
fn a_ruled_out_guess_is_warned_of_once_each_time_it_is_tried() {
    let (round, mut warner) = (broken(Board::CLASSIC, "ROYG", "BBBB"), Warner::default());
    let tries =
        ["BRRR", "BOOO", "BOOO", "BOOO", "RRRR"].map(|it| warner.check(&round, code(it), None));
    assert_eq!(tries, [Some(0), Some(0), None, Some(0), None]);
}
