use crate::player::*;

fn letters(word: &str) -> String {
    word.replace('œ', "oe")
        .chars()
        .filter(|it| it.is_alphabetic())
        .map(|it| format!("{it}\n"))
        .collect()
}

#[test]
fn each_game_is_won_in_each_language_with_a_score_of_its_own() {
    let player = Player::new();
    for (code, hangman) in [("es", "AHORCADO"), ("fr", "PENDU"), ("de", "HANGMAN")] {
        for (command, game) in
            [("", "decrypt"), ("daily", "daily"), ("hangman --category food", "hangman")]
        {
            let arguments = format!("{command} --language {code} --seed 1");
            let word = player.deal(&arguments, &format!("{game}-{code}"));
            let run = player.run(&arguments, letters(&word));
            run.says(&[&word
                .to_uppercase()
                .replace("SS", if word.contains('ß') { "ß" } else { "SS" })]);
            assert_eq!(run.out.contains(hangman), game == "hangman");
        }
        assert_eq!(player.saved(&format!("/decrypt-{code}/streak/current")), 1);
        let run = player.run("mastermind --role breaker --code ROYG", "royg\n");
        assert!(
            run.success && run.out.contains("●●●●") && !run.out.contains("Cracked"),
            "{}",
            run.out
        );
    }
    assert!(player.saved("/decrypt").is_null());
    player.run("stats --language en", "").says(&[
        "Decrypt (Deutsch)",
        "Daily (Español)",
        "Hangman (Français)",
    ]);
}

#[test]
fn the_choice_is_remembered_and_the_words_can_be_set_apart() {
    let player = Player::new();
    player.run("--language de --words-language es", "").says(&["Versuche", "N Ñ O"]);
    player.run("", "").says(&["Versuche", "N Ñ O"]);
    player.run("--help", "").says(&["Befehle", "Optionen"]);
    assert!(!player.run("--levl easy", "").err.contains("option"));
    player.run("--language=en --words-language en", "").says(&["Attempts"]);
    player.run("--language it", "").fails("the languages are en, de, es and fr");
}

#[test]
fn a_files_language_is_guessed_or_given_and_an_accent_may_come_apart() {
    let player = Player::new();
    player.write("a.txt", "año");
    player.run("hangman --words a.txt", "n\nn\u{303}\n").says(&["N is not in", "Ñ is letter 2"]);
    player.run("hangman --words a.txt --list-language en", "n\n").says(&["N is letter 2"]);
}
