use crate::player::*;

#[test]
fn decrypt_is_won_and_then_lost() {
    let player = Player::new();
    let word = player.deal("--level HARD", "decrypt");
    let verdict = format!("The word was {}: ", word.to_uppercase());
    let run = player.run("", right_letters(&word).to_uppercase() + "maybe\ny\n");
    run.says(&[
        "Hard",
        "_ _ _ _ _ (no letter found yet)",
        "Flawless on Hard",
        "No misses, par ",
        &verdict,
        "Score 1.",
        "Likeliest",
        "The solver won",
        "Decrypt (Hard) 🟩",
        "Type y or n.",
        "Score 1 (best 1)",
    ]);
    assert!(!run.out.contains('\u{1b}'));
    let word = player.deal("", "decrypt");
    player
        .run("", wrong_letters(&word, 5) + "n\n")
        .says(&["5 misses, par ", "Your streak of 1 has ended."]);
    player.run("stats", "").says(&[
        "Hard: won 1 of 2, best streak 1.",
        "of 2 rounds.",
        "in the last 2 rounds.",
        "Oldest first: ",
    ]);
}

#[test]
fn bad_input_gets_a_message_and_costs_nothing() {
    let player = Player::new();
    let wrong = wrong_letters(&player.deal("", "decrypt"), 1);
    let input = [
        format!("  {wrong}{wrong}\n7\nф\nabc\n:nope\n{}\n", "a".repeat(9000)).as_bytes(),
        b"\xff\xfe\n:help\n:quit\nq\n",
    ]
    .concat();
    player.run("", input).says(&[
        "not in the word",
        "already tried",
        "Type a letter",
        "A to Z",
        "A to Z",
        "One letter at a time",
        "No such command",
        "not readable",
        "not readable",
        "Easy gives 10",
        ":restart",
    ]);
    assert_eq!(player.moves_in("decrypt"), 1);
}

#[test]
fn a_seed_deals_the_same_whatever_was_played_before() {
    let (fresh, regular) = (Player::new(), Player::new());
    regular.run("", right_letters(&regular.deal("", "decrypt")) + "y\n");
    assert_eq!(fresh.deal("--seed 7", "decrypt"), regular.deal("--seed 7", "decrypt"));
    assert_ne!(fresh.deal("--seed 8", "decrypt"), regular.deal("--seed 7", "decrypt"));
}

#[test]
fn restarting_asks_first_when_there_is_a_score_to_lose() {
    let player = Player::new();
    player.run("", right_letters(&player.deal("", "decrypt")));
    player.run("", ":restart\ne\n:restart\nn\n").says(&["ends your streak of 1"]);
    player.run("--level easy", "").says(&["Your open Medium round comes first"]);
    player.run("--level easy", ":r\ny\n").says(&["You gave up.", "Easy · Score 0 (best 1)"]);
}

#[test]
fn a_hinted_win_keeps_the_score_and_its_link_plays_the_same_word_unscored() {
    let (player, friend) = (Player::new(), Player::new());
    let word = player.deal("", "decrypt");
    let run = player.run("", ":hint\n".to_owned() + &right_letters(&word));
    run.says(&["scores no point", "Try E: it is in", "score stays at 0", "using hints"]);
    friend
        .run(&format!("open {}", run.link()), right_letters(&word))
        .says(&["Not scored", "Flawless"]);
    assert_eq!(friend.rounds_played(), 0);
}

#[test]
fn hangman_asks_for_a_category_and_offers_the_whole_word() {
    let player = Player::new();
    player.run("hangman", "\n11\nfood\n").says(&[
        "Animals",
        "Type a name",
        "Type a name",
        "Food · Score 0",
    ]);
    let seeded = player.deal("hangman --category food --seed 1", "hangman");
    let right = right_letters(&seeded);
    let input = format!(
        "{}{}nonsense\nagain\n{} {} \n",
        wrong_letters(&seeded, 1),
        &right[..2],
        &right[2..4],
        seeded.to_uppercase()
    );
    player.run("hangman --category food --seed 1", input).says(&[
        "┻",
        "Letter, or the whole word",
        "No life lost",
        "One letter at a time",
        "You got it!",
        "5 turns used, 4 lives left, 1 error. Score 1.",
    ]);
}

#[test]
fn hangman_is_lost_with_the_picture_complete() {
    let player = Player::new();
    let word = player.deal("hangman --category animals --seed 3", "hangman");
    let run = player.run("hangman --category animals --seed 3", wrong_letters(&word, 5));
    run.says(&["@", "/│\\", "/ \\", "Out of lives.", "0 lives left, 5 errors"]);
    player
        .run(
            "hangman --category animals --seed 3",
            ":picture\n".to_owned() + &wrong_letters(&word, 5),
        )
        .says(&["┏━┷━━━┷━┓"]);
}

#[test]
fn the_daily_plays_once_and_shows_in_the_statistics() {
    let player = Player::new();
    player.run("stats", "").says(&["Nothing here yet"]);
    let word = player.deal("daily", "daily");
    assert_eq!(word, Player::new().deal("daily --seed 1", "daily"));
    player.run("daily", wrong_letters(&word, 2) + &right_letters(&word)).says(&[
        "Daily #",
        "2 misses, par ",
        "Decrypt Daily #",
        "Next word in 1",
    ]);
    assert!(!player.run("daily", "e\n").says(&["2 misses, par "]).out.contains("Letter >"));
    player.run("stats", "").says(&[
        "Daily Streak 1 Best 1 Played 1 Won 1",
        "Misses Wins 0 0 1 0 2 1 █",
        "Mo Tu",
        "+",
    ]);
}

#[test]
fn the_daily_follows_the_local_date() {
    let day_in = |zone| {
        let player = Player::new();
        finish(player.command("daily").env("TZ", zone).spawn().unwrap(), "");
        player.saved("/daily/day").as_i64().unwrap()
    };
    // These two clocks are 26 hours apart, so the first is always on a later date.
    assert!(day_in("EAST-14") > day_in("WEST12"));
}

#[test]
fn another_dates_daily_says_so_and_todays_is_one_command_away() {
    let player = Player::new();
    player.write("save.json", include_str!("../fixtures/save-v1.json").replace("20892", "20000"));
    player.run("daily", ":today\n").says(&[
        "The word of 4 October 2024, played late",
        "S _ _",
        "_ _ _ _ _",
    ]);
    assert_ne!(player.saved("/daily/day"), 20_000);
}

#[test]
fn an_earlier_date_plays_late_from_a_flag_or_a_link_and_a_later_one_says_when_it_opens() {
    let player = Player::new();
    let first = "https://example.com/daily#2026-12-01";
    player.run("daily --date 2026-12-01", "q\n").says(&["played late", "Daily #1,", "Not scored"]);
    player.run(&format!("open {first}."), right_letters("award")).says(&[
        "Wrong letters: Q",
        "Decrypt Daily #1 (late)",
        "streak 0",
        "daily#2026-12-01",
        "Today's word is ready.",
    ]);
    player.run("stats", "").says(&["Daily Streak 0 Best 0 Played 1", "[", "] today"]);
    player.run("daily --date 2999-01-01", "").fails("opens on 1 January 2999");
    player.run("daily --date 2026-11-30", "").fails("began on 1 December 2026");
    player.run("daily --date 2026-02-30", "").fails("not a date");
}

#[test]
fn restarting_asks_before_any_loss_and_never_before_a_guess() {
    let player = Player::new();
    player.run("", "e\n:restart\nn\n").says(&["Give up? It counts as a loss. (y/n)"]);
    let links: Vec<_> = include_str!("../fixtures/links-v1.txt").lines().collect();
    for game in ["daily".into(), format!("open {}", links[0]), format!("open {}", links[1])] {
        let run = player.run(&game, ":restart\n");
        assert!(!run.says(&["nothing to give up"]).out.contains(" was "), "{}", run.out);
    }
    player.run(&format!("open {}", links[2]), ":skip\ny\n").says(&["Skip this word?", "Word 2"]);
}

#[test]
fn a_spell_it_link_is_look_cover_write_and_resumes() {
    let mut links = include_str!("../fixtures/classroom-v1/slip.txt").lines();
    let (player, open) = (Player::new(), format!("open {} --seed 1", links.next().unwrap()));
    let word = |player: &Player| {
        let index = player.saved("/spelling/0/round/word").as_u64().unwrap();
        ["owl", "because", "friend"][index as usize]
    };
    player.run(&open, "\n").says(&["SPELL IT", "Enter to cover it", "0 of 3", "Spelling >"]);
    let missed = word(&player);
    let run = player.run(&open, format!("\n{}\n\n", &missed[1..]));
    run.says(&[
        "Spelling >",
        "Spelling >",
        "^",
        "1 mistake.",
        "is missing. It will come round again.",
    ]);
    for _ in 0..2 {
        player.run(&open, format!("{}\n\n", word(&player))).says(&["Right!"]);
    }
    let summary = ["2 of 3 words right first time.", &format!("To practise: {missed}")];
    player.run(&open, format!("{missed}\nn\n")).says(&summary);
    player.run(&format!("open {}", links.next().unwrap()), "").fails("a pupil's result");
}
