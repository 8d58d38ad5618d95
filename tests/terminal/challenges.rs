use crate::player::*;

/// Answers a challenge on `word`, and sends one back. Returns the link and its word.
fn answer(
    player: &Player,
    link: &str,
    word: &str,
    misses: [usize; 2],
    says: &[&str],
) -> [String; 2] {
    let open = format!("open {link}");
    let run = player.run(&open, wrong_letters(word, misses[0]) + &right_letters(word) + "y\n");
    run.says(says);
    let duels = player.saved("/challenges");
    let next = duels.as_array().unwrap().last().unwrap()["reply"]["word"].as_str().unwrap();
    let run = player.run(&open, wrong_letters(next, misses[1]) + &right_letters(next));
    assert_eq!(player.run(&open, "").link(), run.link());
    [run.link().into(), next.into()]
}

#[test]
fn two_players_trade_three_rounds_by_link() {
    let (ann, bob) = (Player::new(), Player::new());
    let word = ann.deal("--name Ann", "decrypt");
    bob.run("--name Bob stats", "");
    let first = ann.run("", wrong_letters(&word, 2) + &right_letters(&word));
    let says = [
        "Ann won with 2 misses",
        "ranks below",
        "You Ann 1 miss 2 misses",
        "You win",
        "You 1, Ann 0.",
    ];
    let [second, word] = answer(&bob, first.link(), &word, [1, 3], &says);
    let says = ["You 0, Bob 1. Bob won with 3 misses", "a draw", "You 0, Bob 1, drawn 1."];
    let [third, word] = answer(&ann, &second, &word, [3, 0], &says);
    answer(&bob, &third, &word, [1, 0], &["Ann wins", "You 1, Ann 1, drawn 1."]);
    bob.run(&format!("open {second}"), "").says(&["your own link"]);
    assert_eq!([ann.rounds_played(), bob.rounds_played()], [1, 0]);
}

#[test]
fn a_code_that_is_set_goes_as_a_link_and_is_never_printed() {
    let run = Player::new().run("challenge code --name Sam", "roy\nvvgg\nlink\n");
    run.says(&["A code has 4 pegs", "I have set you a code"]);
    assert!(!run.out.replace(run.link(), "").to_lowercase().contains("vvgg"));
    Player::new().run(&format!("open {}", run.link()), "rrrr\nvvgg\nn\n").says(&[
        "Sam set you a code",
        "You Sam 2 rows set it",
        "You win",
    ]);
}

#[test]
fn two_players_take_turns_at_one_keyboard() {
    let player = Player::new();
    let first = format!("cat\nhouse\n1\n{}y\nxylyl\nn\nxylyl\ny\n1\nq\n", right_letters("house"));
    player.run("challenge", first).says(&[
        "five letters",
        "Player 2, crack player 1's",
        "Player 1 0, Player 2 1.",
        "Player 2, your turn to set",
        "not one of the game's words",
    ]);
    player.run("challenge", ":restart\ny\ny\n:end\ny\n").says(&[
        "Wrong letters: Q",
        "The point goes to player 2. Player 1 0, Player 2 2.",
        "End this match?",
    ]);
    assert_eq!(player.saved("/handover/second"), 0);
}

#[test]
fn a_name_over_the_limit_is_refused() {
    Player::new().run(&format!("--name {}", "a".repeat(21)), "").fails("20 characters at most");
}
