use proptest::prelude::*;

use super::support::*;
use crate::play::Shuffle;
use crate::play::save::{Keeper, Save};
use crate::play::spelling::{Practice, SpellingHost};
use crate::play::teams::{Match, Obstacle, last_names};
use crate::play::transfer::Import;
use crate::play::word::WordHost;
use crate::rules::challenge::Name;
use crate::rules::list::List;
use crate::text::stats::import_question;

const WORDS: [&str; 7] = ["owl", "fox", "hen", "elk", "yak", "bat", "cow"];

fn begun(list: &List, teams: &[&str]) -> Result<Match, Obstacle> {
    let (mut game, teams) = (Match::new(list), teams.iter().map(|it| Name::new(it).unwrap()));
    game.begin(list, teams.collect(), Shuffle::Random(3)).map(|()| game)
}

fn finish_turn(game: &mut Match, list: &List, is_won: bool) {
    match game.question().and_then(|question| question.entry(list)) {
        Some(entry) => game.answer(if is_won { entry.secret().as_str() } else { "x" }),
        None if is_won => win(game),
        None => game.stop(DAY),
    }
}

#[test]
fn every_team_gets_as_many_words_and_the_most_points_win() {
    for list in ["", "spell"].map(|setup| set_up(setup, &WORDS)) {
        let (mut game, mut turns) = (begun(&list, &["A", "B", "C"]).unwrap(), Vec::new());
        while let Some(team) = game.team_in_turn() {
            turns.push(team);
            finish_turn(&mut game, &list, team != 0);
            game.next_turn(&list);
        }
        assert_eq!((turns, game.points(&list)), (vec![0, 1, 2, 0, 1, 2], vec![0, 2, 2]));
        assert_eq!(Vec::from_iter(game.leaders(&list).iter().map(|it| it.as_str())), ["B", "C"]);
    }
}

#[test]
fn a_match_needs_a_word_and_a_name_of_its_own_for_each_team() {
    assert_eq!(begun(&list_of(&["owl"]), &["A", "B"]), Err(Obstacle::TooFewWords));
    assert_eq!(begun(&list_of(&WORDS), &["A", "B", "A"]), Err(Obstacle::SameName));
}

#[test]
fn an_import_warns_of_a_match_or_a_practice_that_it_would_replace() {
    let (list, (_, mut keeper)) = (set_up("spell", &WORDS), holding(Storage::default()));
    keeper.change(&mut Match::new(&list), |game| *game = begun(&list, &["A", "B"]).unwrap());
    keeper.change(&mut Practice::new(&list, Shuffle::Random(0)), |it| it.answer("x"));
    let import = Import::parse(Save::default().to_text().as_bytes()).unwrap();
    assert!(
        import_question(&keeper, &import, Default::default(), DAY).contains("Under way: 2 links.")
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_step_is_saved_and_can_be_undone(is_spelt: bool, steps in prop::collection::vec(0..30u8, 1..90)) {
        let list = set_up(if is_spelt { "spell" } else { "" }, &WORDS[..4]);
        let ((slot, mut keeper), mut game) = (holding(Storage::default()), Match::new(&list));
        keeper.change(&mut game, |game| *game = begun(&list, &["A", "B"]).unwrap());
        let mut history = vec![game.clone()];
        for step in steps {
            keeper.change(&mut game, |game| match step {
                26.. => game.next_turn(&list),
                _ if is_spelt => game.answer(WORDS[usize::from(step % 4)]),
                _ => _ = game.play(letter((b'a' + step).into()), DAY),
            });
            history.push(game.clone());
        }
        keeper.change(&mut game, Match::end);
        history.push(game.clone());
        prop_assert!(!game.has_begun() && !game.is_over() && game.team_in_turn().is_none());
        prop_assert_eq!(&Keeper::new(slot.clone()).open(&Match::new(&list)), &game);
        prop_assert_eq!(last_names(&keeper).unwrap(), game.teams());
        prop_assert_eq!(slot.json().as_object().unwrap().len(), 3, "it touches no other part");
        history.dedup();
        for earlier in history.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!(&game, earlier);
        }
        prop_assert!(!game.can_undo());
    }
}
