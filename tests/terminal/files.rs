use std::fs;

use crate::player::*;

#[test]
fn every_sample_list_is_printed_the_same() {
    let player = Player::new();
    let with_clues = "apple\ta fruit\nice cream\tcold, sweet\nflip-flop\tbeach shoe\npéremption\tFrench for expiry\no'clock\ton the hour\n";
    for sample in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lists"))
        .unwrap()
        .flatten()
    {
        player.write("list", fs::read(sample.path()).unwrap());
        let has_clues =
            !["plain.txt", "one-line.txt"].map(Into::into).contains(&sample.file_name());
        let expected = if has_clues {
            with_clues
        } else {
            "apple\nice cream\nflip-flop\npéremption\no'clock\n"
        };
        assert_eq!(player.run("words list", "").out.to_lowercase(), expected.to_lowercase());
    }
}

#[test]
fn flags_overrule_each_guess_and_a_note_names_them() {
    let player = Player::new();
    player.write("table", b"front,back,side\n\xea\xee\xf2,cat,m");
    player.write("weeks", "Week 1\nowl fox hen\nWeek 2\nelk yak ram");
    for (arguments, printed, noted) in [
        ("table", "кот\tcat\n", "κξς (windows-1253)"),
        ("table --encoding latin1 --columns 2,1", "cat\têîò\n", "--no-header"),
        ("table --no-header --columns 2", "back\ncat\n", "windows-1251"),
        ("table --header --separator none", "кот,cat,m\n", "header"),
        ("weeks", "owl fox hen\nelk yak ram\n", "--list N"),
        ("weeks --list 2 --separator space", "elk\nyak\nram\n", "several words"),
    ] {
        let run = player.run(&format!("words {arguments}"), "");
        assert!(
            run.out == printed && run.err.contains(noted),
            "{arguments}\n{}{}",
            run.out,
            run.err
        );
    }
    player.run("hangman --words weeks --list 1 --separator space", "").says(&["Week 1", "1 of 3"]);
}

#[test]
fn a_list_is_played_through_and_cannot_steer_the_terminal() {
    let player = Player::new();
    player.write(
        "list",
        "Pets \u{1b}[2J:\ncat - \u{1b}[31mpurrs\u{9b}0m\nd\u{1b}g - barks\nhen - clucks",
    );
    let mut game = player.command("hangman --words list");
    let lose_both_then_win = "b\nd\nf\ng\ni\ny\n".repeat(2) + "c\na\nt\nh\ne\nn\n";
    let run = finish(game.env("NO_COLOR", "1").spawn().unwrap(), lose_both_then_win);
    run.says(&[
        "Word 1 of 2",
        "Clue:",
        "Word 2 of 2",
        "You found 0 of 2 words. Missed:",
        "Play the missed words?",
        "You got it!",
    ]);
    assert!(!(run.out + &run.err).contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(player.rounds_played(), 0);
}

#[test]
fn pinned_links_open() {
    let links = include_str!("../fixtures/links-v1.txt").lines();
    for (link, (input, said)) in links.zip([
        ("h\no\nu\ns\ne\n", "Flawless"),
        ("ROYG\n", "Cracked in 1 row!"),
        ("", "Week 3"),
    ]) {
        Player::new().run(&format!("open {link}"), input).says(&[said]);
        Player::new()
            .run(&format!("open {}", &link[..link.len() - 1]), "")
            .fails("cut off or changed");
    }
}

#[test]
fn a_link_to_the_daily_opens_with_punctuation_after_it() {
    for link in ["https://example.com/daily/", "https://example.com/decrypt/daily)."] {
        Player::new().run(&format!("open {link}"), "").says(&["Daily #"]);
    }
}

#[test]
fn bad_arguments_and_files_fail_with_their_cause() {
    let player = Player::new();
    player.write("book.xlsx", b"PK\x03\x04");
    player.write("empty", "");
    for (arguments, cause) in [
        ("--level impossible", "easy, medium and hard"),
        ("--level easy daily", "--level is for the main game"),
        ("--seed x", "--seed"),
        ("hangman --category cars", "animals, body"),
        ("mastermind --rows 11", "10 or 12"),
        ("mastermind --role maker --code ROY", "4 pegs"),
        ("words missing", "cannot read missing"),
        ("words book.xlsx", "damaged or cut off"),
        ("words empty --columns 0", "two different columns"),
        ("words empty --separator ab", "one character"),
        ("words empty --encoding morse", "windows-1251"),
        ("words empty --list 2", "holds 1 list"),
        ("hangman --words empty", "no words"),
    ] {
        player.run(arguments, "").fails(cause);
    }
    player.run("--help", "").says(&["daily", "hangman", "mastermind", "--seed"]);
}

#[test]
fn colour_is_there_when_asked_for_and_no_color_wins() {
    let player = Player::new();
    let is_coloured = |no_color| {
        let mut game = player.command("");
        finish(game.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).spawn().unwrap(), "")
            .out
            .contains('\u{1b}')
    };
    assert_eq!([is_coloured(""), is_coloured("1")], [true, false]);
}
