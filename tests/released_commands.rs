//! Every command and flag of the first release's terminal game.
//!
//! Frozen: a change that breaks this file breaks people's scripts. Never edit it.

#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const WORD_LINK: &str = "https://example.com/decrypt/#1NNh2-5wefBNQfTJJ";

/// What the game printed. It must succeed.
#[track_caller]
fn run(folder: &TempDir, arguments: &str, input: &str) -> String {
    let mut game = Command::new(env!("CARGO_BIN_EXE_decrypt"))
        .args(arguments.split_whitespace().chain(["--save", "save.json"]))
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // It may exit without reading.
    let _ = game.stdin.take().unwrap().write_all(input.as_bytes());
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success(), "decrypt {arguments}");
    String::from_utf8(output.stdout).unwrap()
}

fn with_a_list() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("list.txt"), "owl - night bird\nfox - wild dog\n").unwrap();
    folder
}

#[test]
fn each_game_starts_with_each_of_its_flags() {
    for (arguments, input, expected) in [
        ("", "", "Medium"),
        ("--level easy", "", "Easy"),
        ("--level medium", "", "Medium"),
        ("--level hard", "", "Hard"),
        ("daily", "", "Daily #"),
        ("hangman", "food\n", "Lives"),
        ("hangman --category animals", "", "Animals"),
        ("hangman --words list.txt", "", "1 of 2"),
        ("mastermind", "breaker\n", "Rows"),
        ("mastermind --role breaker --rows 10", "", " 10"),
        ("mastermind --role breaker --rows 12", "", " 12"),
        ("mastermind --role breaker --code ROYG", "royg\n", "4 black"),
        ("mastermind --role maker", "watch\nROYG\n", "4 black"),
        (&format!("open {WORD_LINK}"), "h\no\nu\ns\ne\n", "HOUSE"),
        ("--help", "", "mastermind"),
        ("--version", "", "decrypt "),
    ] {
        let printed = run(&with_a_list(), arguments, input);
        assert!(printed.contains(expected), "decrypt {arguments}\n{printed}");
    }
}

#[test]
fn each_prompt_command_is_understood() {
    for (arguments, commands) in [
        ("", ":help /hint :restart :q"),
        ("hangman --category food", ":hint :picture :restart :quit"),
        ("mastermind --role breaker", ":hint :warnings :restart :quit"),
        ("mastermind --role maker", "score 11 :undo :restart :quit"),
    ] {
        let unknown = run(&with_a_list(), arguments, "score\n:nonsense\n");
        let printed = run(&with_a_list(), arguments, &(commands.replace(' ', "\n") + "\n"));
        assert!(unknown.contains("No such") && !printed.contains("No such"), "{printed}");
    }
}

#[test]
fn output_for_programs_keeps_its_form() {
    let folder = with_a_list();
    assert_eq!(run(&folder, "words list.txt", ""), "owl\tnight bird\nfox\twild dog\n");
    for arguments in ["mastermind --role maker --code RROY", "mastermind --code RROY"] {
        assert_eq!(run(&folder, arguments, ""), "1  RROY  4 black, 0 white\n");
    }
}

#[test]
fn a_seed_repeats_a_deal() {
    let play = |seed| run(&with_a_list(), &format!("--seed {seed}"), "e\na\nr\no\nt\ns\n");
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn progress_is_imported_exported_and_reset() {
    let folder = with_a_list();
    let has_the_sample = || run(&folder, "stats", "").contains("Best 12");
    fs::write(folder.path().join("sample.json"), include_str!("fixtures/save-v1.json")).unwrap();
    run(&folder, "import sample.json", "y\n");
    run(&folder, "export named.json", "");
    fs::write(folder.path().join("piped.json"), run(&folder, "export", "")).unwrap();
    for (reset, file) in [("reset", "named.json"), ("reset --yes", "piped.json")] {
        assert!(has_the_sample());
        run(&folder, reset, "y\n");
        assert!(!has_the_sample());
        run(&folder, &format!("import {file} --yes"), "");
    }
    assert!(has_the_sample());
}
