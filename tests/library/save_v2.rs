//! The frozen export of format 2. Every later release must open it whole.

use super::support::*;
use crate::play::Shuffle;
use crate::play::daily::Daily;
use crate::play::decrypt::Decrypt;
use crate::play::hangman::Hangman;
use crate::play::logic::{Logic, Pick};
use crate::play::mastermind::{Breaker, CodeHost, Maker};
use crate::play::save::Save;
use crate::play::settings::Choice;
use crate::play::spelling::{Practice, SpellingHost};
use crate::play::teams::Match;
use crate::play::transfer::classroom_in;
use crate::play::word::WordHost;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::logic::Order;
use crate::rules::mastermind::{Board, Codebreaker, Standing};
use crate::text::word::spaced;

pub const VERSION_2: &str = include_str!("../fixtures/save-v2.json");
pub const WITH_BOARDS: &str = include_str!("../fixtures/save-v2-boards.json");

#[test]
fn every_part_opens_as_it_was_saved() {
    let save = Save::parse(VERSION_2.as_bytes()).unwrap();
    let [spanish, german] = ["es", "de"].map(|code| Language::of_tag(code).unwrap());
    let tried = |table: &dyn WordHost| spaced(&table.round().unwrap().tried());
    let earlier = Save::parse(super::save::VERSION_1.as_bytes()).unwrap();
    assert_eq!(save.part::<Decrypt>(), earlier.part());
    let decrypt = save.latest(&Decrypt::of(spanish)).unwrap();
    assert_eq!((decrypt.record().streak.current, &*tried(&decrypt)), (1, "Ñ"));
    assert_eq!(tried(&save.latest(&Daily::of(german)).unwrap()), "Ä");
    assert_eq!(mask(save.latest(&Hangman::of(german)).unwrap().round().unwrap()), "_ä_");
    assert_eq!(Choice::stored(&save, Choice::THEME), "light");

    let list = set_up("spell en caps", &["owl", "because", "friend"]);
    let practice = save.latest(&Practice::new(&list, Shuffle::Random(9))).unwrap();
    assert!(practice.question().unwrap().is_covered && practice.misses().contains(&1));
    let teams = save.latest(&Match::new(&list)).unwrap();
    assert_eq!(teams.teams()[teams.team_in_turn().unwrap()].as_str(), "Blues");

    let classroom = classroom_in(&save).unwrap();
    let shelf = classroom.shelf();
    assert_eq!((shelf[0].list.setup(), shelf[0].list.entries().len()), (list.setup(), 4));
    let row = &classroom.table(classroom.headings()[0].key).unwrap().rows[0];
    assert_eq!((&*row.name, row.result.score(), row.is_outdated), ("Zoë", (1, 3), true));
}

#[test]
fn the_boards_the_notes_a_slip_and_the_puzzles_open_as_they_were_saved() {
    let save = Save::parse(WITH_BOARDS.as_bytes()).unwrap();
    let breaker: Breaker = save.part().unwrap();
    let (record, round) = (breaker.record(Board::SUPER), breaker.round().unwrap());
    assert_eq!((breaker.board(), round.board()), (Board::BULLS_AND_COWS, Board::SUPER));
    assert_eq!(
        (record.streak.best, record.tally.won_at(2), record.rating.skills),
        (1, 1, vec![98])
    );
    let [blue, orange] = ['B', 'O'].map(|it| Board::SUPER.colour(it));
    assert_eq!((round.rows()[0].guess, &*round.notes().crossed()), (code("RROOY"), "CP"));
    assert_eq!(round.notes().held, [None, None, orange, None, None]);
    assert_eq!(round.notes().draft, [blue, None, orange, None, None]);

    let maker: Maker = save.part().unwrap();
    let survey = maker.survey(Codebreaker::of(Board::BULLS_AND_COWS)).unwrap();
    assert_eq!((survey.standing, survey.doubts.len()), (Standing::Mistaken(code("STRC")), 2));

    let mut logic: Logic = save.part().unwrap();
    assert_eq!(
        (logic.solving().unwrap().riddle().code, logic.record().tally.played()),
        (code("PRVT"), 1)
    );
    let day = Day::new(2026, 12, 26);
    logic.choose(Pick::Daily, day);
    let daily = logic.solving().unwrap();
    assert_eq!((logic.day(), daily.misses(), &*daily.notes().crossed()), (Some(day), 1, "V"));
    assert_eq!(Some(daily.riddle()), Order::daily(day).drafts().last().as_ref());
}
