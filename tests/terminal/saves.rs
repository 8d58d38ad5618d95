use std::fs;
use std::io::Write;

use crate::player::*;

const SAMPLE: &str = include_str!("../fixtures/save-v1.json");

#[test]
fn copies_running_at_once_lose_no_result() {
    let player = Player::new();
    // Without the n that would answer "Play again?".
    let alphabet: String = ('a'..='z').filter(|&c| c != 'n').map(|c| format!("{c}\n")).collect();
    let games = [
        ("", alphabet.repeat(8)),
        ("", alphabet.repeat(8)),
        ("mastermind --role breaker", "RRRR\ny\n".repeat(60)),
    ];
    let said: String = std::thread::scope(|scope| {
        let runs = games.map(|(arguments, input)| scope.spawn(|| player.run(arguments, input).out));
        runs.map(|run| run.join().unwrap()).concat()
    });
    let rounds = player.rounds_played();
    assert!(rounds > 6);
    assert_eq!(said.matches("To share:").count(), rounds);
}

#[test]
fn a_letter_meant_for_a_round_that_another_copy_finished_costs_nothing() {
    let player = Player::new();
    let word = player.deal("", "decrypt");
    let mut waiting = player.command("").spawn().unwrap();
    await_prompt(&mut waiting);
    player.run("", right_letters(&word) + "y\n");
    finish(waiting, "z\n").says(&["Another copy", "Score 1"]);
    assert_eq!(player.moves_in("decrypt"), 0);
}

#[test]
fn an_unreadable_save_is_kept_aside_and_a_newer_one_left_alone() {
    let player = Player::new();
    for (copy, broken) in [(1, &b"{bad"[..]), (2, b"\xff\0")] {
        player.write("save.json", broken);
        assert!(player.run("", "e\n").says(&["Letter >"]).err.contains("kept aside"));
        assert_eq!(fs::read(player.path(&format!("save.json.unreadable-{copy}"))).unwrap(), broken);
    }
    let newer = SAMPLE.replace(r#""version": 1"#, r#""version": 9"#);
    player.write("save.json", &newer);
    assert!(player.run("", "e\n").says(&["Letter >"]).err.contains("newer version"));
    player.run("reset --yes", "").fails("nothing was changed");
    assert_eq!(fs::read_to_string(player.path("save.json")).unwrap(), newer);
}

#[test]
fn an_unwritable_place_gives_one_warning_and_the_game_goes_on() {
    let player = Player::new();
    player.write("file", "");
    for place in ["file/save.json", "."] {
        let run = player.run(&format!("--save {place}"), "e\ne\na\n");
        assert_eq!(run.says(&["already tried E"]).err.lines().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_save_is_in_the_data_folder_by_default() {
    let player = Player::new();
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_decrypt"));
    assert!(game.env("XDG_DATA_HOME", player.path("data")).output().unwrap().status.success());
    assert!(player.path("data/decrypt/save.json").is_file());
}

#[cfg(unix)]
#[test]
fn ctrl_c_a_kill_and_a_closed_pipe_exit_cleanly_with_the_round_saved() {
    for signal in [Some("INT"), Some("TERM"), Some("HUP"), None] {
        let player = Player::new();
        let mut game = player.command("").spawn().unwrap();
        let mut input = game.stdin.take().unwrap();
        await_prompt(&mut game);
        writeln!(input, "e").unwrap();
        await_prompt(&mut game);
        if let Some(signal) = signal {
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", game.id())])
                .status()
                .unwrap();
        } else {
            drop(game.stdout.take());
            // Until the game has gone, and the pipe with it.
            while writeln!(input, "e").is_ok() {}
        }
        let output = game.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.trim_ascii().is_empty());
        assert_eq!(player.moves_in("decrypt"), 1);
    }
}

#[test]
fn importing_shows_both_asks_and_replaces() {
    let player = Player::new();
    player.write("theirs.json", SAMPLE);
    player.write("wrong.json", "[]");
    player.run("import theirs.json", "n\n").says(&[
        "No rounds played.",
        "Decrypt: score 7, best 12, 25 rounds.",
        "Under way: Decrypt, Daily, Hangman, Mastermind and 1 link.",
        "Nothing was changed.",
    ]);
    player.run("import theirs.json", "y\n").says(&["Progress imported."]);
    player.run("import theirs.json --yes", "").says(&["Progress imported."]);
    player.run("import wrong.json", "y\n").fails("not a Decrypt save");
    player.run("", "h\nu\ns\ne\n").says(&["Score 8."]);
    player.run("stats", "").says(&[
        "Decrypt Streak 8 Best 12 Played 26 Won 20",
        "Hard: won 2 of 3, best streak 1.",
        "Mastermind",
    ]);
    player.run("export out.json", "");
    assert_eq!(
        fs::read(player.path("out.json")).unwrap(),
        fs::read(player.path("save.json")).unwrap()
    );
    player.run("reset", "").says(&["Erase every"]);
    assert_eq!(player.saved("/decrypt/streak/current"), 8);
    player.run("reset", "y\n");
    assert_eq!(player.rounds_played(), 0);
}

#[test]
fn an_export_is_the_stored_save_or_a_refusal_and_never_a_blank_in_its_place() {
    let player = Player::new();
    let newer = SAMPLE.replace(r#""version": 1"#, r#""version": 9"#);
    player.write("save.json", &newer);
    player.run("export backup.json", "").says(&["exported"]);
    player.write("save.json", "{bad");
    for save in ["save.json", "."] {
        player
            .run(&format!("export backup.json --save {save}"), "y\n")
            .fails("Nothing was exported");
    }
    assert_eq!(fs::read_to_string(player.path("backup.json")).unwrap(), newer);
}

/// Runs the game where no file may grow. It is killed at its first write, unless it `survives`.
#[cfg(unix)]
fn on_a_full_disk(player: &Player, arguments: &str, survives: bool) -> Run {
    let trap = if survives { "trap '' XFSZ;" } else { "" };
    let script =
        format!("{trap} ulimit -c 0; ulimit -f 0; exec \"$0\" {arguments} --save save.json");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_decrypt")]).current_dir(player.path(""));
    finish(piped(&mut shell).spawn().unwrap(), "y\n")
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_is_killed_leaves_the_old_file_whole_and_nothing_else() {
    let player = Player::new();
    player.write("save.json", SAMPLE);
    player.write("backup.json", "an earlier backup");
    on_a_full_disk(&player, "export backup.json", true).fails("cannot write backup.json");
    assert!(!on_a_full_disk(&player, "reset", false).success);
    player.run("stats", "").says(&["Streak 7"]);
    assert_eq!(fs::read_to_string(player.path("backup.json")).unwrap(), "an earlier backup");
    let mut names: Vec<_> =
        fs::read_dir(player.path("")).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["backup.json", "save.json", "save.json.lock"]);
}
