use decrypt::tooling::mastermind::{Board, Codebreaker};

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
    player.run("mastermind --role breaker", "RRRR\n").says(&[
        "Out of rows. The code was",
        "Par ",
        "Skill ",
        "Best guess",
        "RROY",
    ]);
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
        "1,296 codes were possible",
        "Your code is VBGY: cracked in",
    ]);
}

#[test]
fn the_maker_scores_each_guess() {
    let secret = Board::CLASSIC.read("VBGY").unwrap();
    let rows = Vec::from_iter(Codebreaker::of(Board::CLASSIC).rows_against(secret));
    let clues: String = rows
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
fn conflicting_clues_stay_named_after_an_undo_and_a_restart_until_they_are_corrected() {
    let player = Player::new();
    player
        .run("mastermind --role maker", "2\n00\n00\n")
        .says(&["may be wrong", "These clues conflict"]);
    let named = "row 1 should be 2 black, 0 white";
    player.run("mastermind --role maker", "RRRR\n:undo\n").says(&[
        "These clues conflict",
        named,
        named,
    ]);
    player.run("mastermind --role maker", "y\n").says(&[named, "1 R R O Y ●●··", "Guess 2 is"]);
}

#[test]
fn an_earlier_clue_is_changed_in_place() {
    Player::new().run("mastermind --role maker", "2\n00\n00\n7=10\n1=31\n1=2 0\n").says(&[
        "These clues conflict",
        "There is no such row.",
        "No code gives that",
        "1 R R O Y ●●··",
        "2 G G B V ····",
        "Guess 3 is",
    ]);
}

#[test]
fn a_mistaken_four_black_can_be_undone() {
    let run = Player::new().run("mastermind --role maker", "score\n40\n:undo\n");
    run.says(&["Your code is RROY", "Guess 1 is RROY"]);
}

const PRESETS: [(&str, &str, &str); 3] = [
    ("--board classic", "Mastermind", "VBGY"),
    ("--pegs 5 --colours 8", "Mastermind (Super)", "PCPRV"),
    ("--colours 10 --no-repeats", "Mastermind (Bulls and Cows)", "STRC"),
];

#[test]
fn the_breaker_wins_on_each_preset_with_a_record_and_a_challenge_of_its_own() {
    let player = Player::new();
    for (flags, title, other) in PRESETS {
        player.run(&format!("mastermind --role breaker --seed 5 {flags}"), "");
        let code = player.saved("/mastermind/round/code").as_str().unwrap().to_owned();
        let run = player.run("mastermind --role breaker", format!(":hint\n{other}\n{code}\n"));
        run.says(&["Try ", "Cracked in 2 rows!", title, "won in 2 rows"]);
        let answer = Player::new().run(&format!("open {}", run.link()), format!("{code}\n"));
        answer.says(&["Cracked in 1 row!", "You win this round!"]);
    }
    player.run("stats", "").says(&PRESETS.map(|(_, title, _)| title));
    assert_eq!(player.rounds_played(), 3);
}

#[test]
fn the_maker_is_beaten_on_each_preset_whether_watching_or_scoring() {
    for (flags, _, code) in PRESETS {
        let (player, maker) = (Player::new(), format!("mastermind --role maker {flags}"));
        let game = player.run(&format!("{maker} --code {code}"), "").out;
        let clues = String::from_iter(game.lines().map(|line| format!("{}\n", &line[3..])));
        let clues = clues.replace(char::is_uppercase, "");
        let solved = format!("Your code is {code}: cracked in {} guesses", game.lines().count());
        player.run(&maker, format!("score\n{clues}")).says(&[&solved]);
        player.run("mastermind --role maker", format!("watch\n{code}\n")).says(&[&solved]);
    }
}

#[test]
fn an_impossible_board_or_a_code_that_is_not_on_it_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("--pegs 6", "A board has 3 to 5 pegs."),
        ("--colours 300", "A board has 4 to 10 colours."),
        ("--pegs 5 --colours 4 --no-repeats", "5 pegs need at least 5 colours"),
        ("--board huge", "classic, super and bulls-and-cows"),
        ("--board super --pegs 3", "cannot be used with"),
        ("--code ROYC", "The colours are R, O, Y, G, B and V"),
        ("--no-repeats --code RROY", "Red is repeated"),
    ] {
        Player::new().run(&format!("mastermind {flags}"), "").fails(reason);
    }
}

#[test]
fn a_round_under_way_comes_before_another_board() {
    let player = Player::new();
    player.run("mastermind --role breaker --pegs 3 --seed 5", "RRR\n");
    player
        .run("mastermind --role breaker --board super", ":restart\ny\n")
        .says(&["Your open 3 pegs, 6 colours round comes first.", "Break the code: 5 pegs"]);
}

#[test]
fn dots_keep_a_rows_pegs_and_crossed_out_colours_outlast_the_program() {
    let (player, game) = (Player::new(), "mastermind --role breaker --code ROYG");
    player.run(game, "R...\nRRBB\n.O..\n-x\n-b v\n-V\n3=....\n").says(&[
        "no row yet",
        "2 R O B B",
        "The colours are",
        "Crossed out B V",
        "Colours R O Y G V Crossed out B",
        "There is no such row.",
    ]);
    player.run(game, "1=..Y.\n2 = . . y g\n").says(&[
        "Crossed out B",
        "3 R R Y B",
        "Cracked in 4 rows!",
    ]);
}
