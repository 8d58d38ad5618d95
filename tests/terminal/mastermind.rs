use decrypt::Outcome;
use decrypt::mastermind::{Move, Round, Rows, next_guess};

use crate::player::*;

fn deal(player: &Player) -> String {
    player.run("mastermind --role breaker --seed 5", "");
    player.saved("/mastermind/round/code").as_str().unwrap().to_owned()
}

#[test]
fn the_breaker_wins_after_bad_input_that_costs_nothing() {
    let player = Player::new();
    let input = format!("1\n\nROY\nROYGB\nROYX\n1 1 1 1\n{}\n", deal(&player).to_lowercase());
    let run = player.run("mastermind", input);
    run.says(&[
        "Role",
        "not 0",
        "not 3",
        "not 5",
        "The colours are",
        "R R R R",
        "Cracked in 2 rows!",
        "Score 1.",
        "Codes left",
        "Mastermind ",
        "●●●● won in 2 rows",
    ]);
}

#[test]
fn the_breaker_loses_on_the_last_of_twelve_rows_and_resumes_on_the_way() {
    let player = Player::new();
    player
        .run("mastermind --role breaker --rows 12 --seed 5", "RRRR\n".repeat(11))
        .says(&["11 R R R R"]);
    player
        .run("mastermind --role breaker", "RRRR\n")
        .says(&["Out of rows. The code was", "by row 1"]);
    assert_eq!(player.rounds_played(), 1);
}

#[test]
fn the_aid_warns_once_and_a_hint_says_why() {
    let run = Player::new()
        .run("mastermind --role breaker --code ROYG", ":hint\n:warnings\nBBBB\nBRRR\nBRRR\n");
    run.says(&[
        "Try RROY: of 1,296 codes it leaves 276 at most.",
        "Row 1's clue rules this out",
        "2 B R R R",
    ]);
}

#[test]
fn a_given_code_is_broken_with_no_questions() {
    let player = Player::new();
    let run = player.run("mastermind --role maker --code rroo", "");
    assert!(
        run.success
            && run.out.starts_with("1  RROY  3 black, 0 white\n")
            && run.out.ends_with("  RROO  4 black, 0 white\n"),
        "{}",
        run.out
    );
    assert!(!player.path("save.json").exists());
}

#[test]
fn the_maker_watches() {
    Player::new().run("mastermind --role maker", "watch\nVBG\nVBGY\nn\n").says(&[
        "not 3",
        "1,296 codes possible",
        "Your code is VBGY: cracked in",
    ]);
}

#[test]
fn the_maker_scores_each_guess() {
    let mut round = Round::new("VBGY".parse().unwrap(), Rows::Ten);
    while round.outcome() != Some(Outcome::Won) {
        round.play(Move::Guess(next_guess(&round.rows()).unwrap())).unwrap();
    }
    let clues: String = round
        .rows()
        .iter()
        .map(|row| format!("{} white, {} black\n", row.clue.white, row.clue.black))
        .collect();
    Player::new().run("mastermind --role maker", format!("score\n3 1\nx\n{clues}")).says(&[
        "No code gives that",
        "two digits",
        "Your code is VBGY",
    ]);
}

#[test]
fn conflicting_clues_are_reported_named_and_undone_after_a_restart_of_the_program() {
    let player = Player::new();
    player.run("mastermind --role maker", "2\n00\n00\n").says(&["These clues conflict"]);
    player.run("mastermind --role maker", "RRRR\n:undo\n").says(&[
        "These clues conflict",
        "row 1 should be 2 black, 0 white",
        "Guess 2 is",
    ]);
}

#[test]
fn a_mistaken_four_black_can_be_undone() {
    let run = Player::new().run("mastermind --role maker", "score\n40\n:undo\n");
    run.says(&["Your code is RROY", "Guess 1 is RROY"]);
}
