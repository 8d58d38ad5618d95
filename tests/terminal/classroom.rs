use crate::player::Player;

const RELEASED: &str = include_str!("../fixtures/classroom-v1/export.json");
const WITH_ANOTHER_LIST: &str = include_str!("../fixtures/save-v2.json");

fn count(player: &Player, kind: &str) -> usize {
    player.saved("/records").as_object().unwrap().keys().filter(|key| key.starts_with(kind)).count()
}

#[test]
fn imports_add_their_lists_and_results_and_reset_keeps_them() {
    let player = Player::new();
    player.write("one.json", RELEASED);
    player.write("other.json", WITH_ANOTHER_LIST);
    player.run("import one.json", "y\n").says(&[
        "It adds 3 lists",
        "It adds 4 results",
        "imported",
    ]);
    player.run("import other.json --yes --name Jo", "");
    player.run("reset", "y\n").says(&["lists and results stay"]);
    assert_eq!(
        [count(&player, "list."), count(&player, "result."), player.rounds_played()],
        [4, 5, 0]
    );
    assert_eq!(player.saved("/settings/name"), "Jo");
}

#[test]
fn a_save_that_holds_a_released_shelf_keeps_it_through_an_import() {
    let player = Player::new();
    player.write("save.json", RELEASED);
    player.write("other.json", WITH_ANOTHER_LIST);
    for (flag, answers) in [("", "n\ny\n"), ("--lists-only", "")] {
        player.run(&format!("import other.json {flag}"), answers).says(&["progress is as it was"]);
        assert_eq!(
            [count(&player, "list."), count(&player, "result."), player.rounds_played()],
            [4, 5, 1]
        );
    }
}

#[test]
fn an_old_link_plays_the_later_edition_that_an_import_brought() {
    let links = include_str!("../fixtures/classroom-v1/links.txt");
    let open = format!("open {}", links.split_whitespace().nth(1).unwrap());
    let (teacher, pupil) = (Player::new(), Player::new());
    teacher.write("save.json", RELEASED);
    for (player, word) in [(teacher, "friend"), (pupil, "freind")] {
        player.run(&open, "\n:skip\n".repeat(3)).says(&[word]);
    }
}
