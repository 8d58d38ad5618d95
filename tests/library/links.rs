use crate::rules::link::{LinkError, Puzzle, fragment};
use crate::rules::list::{Entry, List};
use crate::rules::mastermind::{Board, Round, Rows};
use proptest::prelude::*;

use super::support::*;

const SITE: &str = "https://example.com/decrypt/";
/// Frozen. Every later release must open them.
pub const VERSION_1: &str = include_str!("../fixtures/links-v1.txt");

pub const VERSION_2: &str = include_str!("../fixtures/links-v2.txt");

fn samples() -> [Puzzle; 3] {
    let entries = [
        ("ice cream", "cold, sweet"),
        ("péremption", "French for expiry"),
        ("чай", "tea 🍵"),
        ("o'clock", ""),
    ];
    let list =
        List::new("Week 3", 7, entries.map(|(word, clue)| Entry::new(word, clue).unwrap()).into())
            .unwrap();
    [word_puzzle("house"), code_puzzle("ROYG", Rows::Twelve), Puzzle::List(list)]
}

#[test]
fn version_1_links_open_as_they_always_did() {
    assert_eq!(VERSION_1.lines().map(Puzzle::from_link).collect::<Vec<_>>(), samples().map(Ok));
    assert_eq!(
        VERSION_1.lines().collect::<Vec<_>>(),
        samples().map(|puzzle| puzzle.plain_link(SITE))
    );
}

#[test]
fn version_2_links_open_as_they_always_did() {
    let entries = [("кошка (ж)", "домашнее животное"), ("собака", "домашнее животное, лает")];
    let entries = entries.map(|(word, clue)| Entry::with_asides(word, clue).unwrap());
    let puzzle = Puzzle::List(List::new("Неделя 3", 7, entries.into()).unwrap());
    assert!(puzzle.link(SITE).contains("#2"));
    assert_eq!(Puzzle::from_link(VERSION_2), Ok(puzzle));
}

#[test]
fn a_link_that_unpacks_to_more_than_any_list_is_refused() {
    let link = fragment::encode_shortest(&format!("w\n8\nhouse\n{}", " ".repeat(2_000_000)));
    assert_eq!(Puzzle::from_link(&link), Err(LinkError::Damaged));
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    for link in VERSION_1.lines().chain(VERSION_2.lines()) {
        let fragment = link.split_once('#').unwrap().1;
        for at in 0..fragment.len() {
            assert!(Puzzle::from_link(&fragment[..at]).is_err());
            for other in
                ('!'..='~').filter(|&other| other != '#' && !fragment[at..].starts_with(other))
            {
                assert!(
                    Puzzle::from_link(&format!(
                        "{}{other}{}",
                        &fragment[..at],
                        &fragment[at + 1..]
                    ))
                    .is_err()
                );
            }
        }
    }
    assert_eq!(Puzzle::from_link("#3abc"), Err(LinkError::Newer));
    assert_eq!(Puzzle::from_link(SITE), Err(LinkError::Damaged));
}

#[test]
fn punctuation_that_follows_a_link_is_no_part_of_it() {
    for (link, puzzle) in VERSION_1.lines().zip(samples()) {
        for tail in [".", ")", ").", ",", "!", "_", "--", "”", "%22", "%E2%80%9D.", ">\n"] {
            assert_eq!(Puzzle::from_link(&format!("{link}{tail}")).as_ref(), Ok(&puzzle), "{tail}");
        }
    }
}

#[test]
fn a_links_length_says_nothing_of_its_code() {
    for board in [Board::CLASSIC, Board::BULLS_AND_COWS] {
        let length = |code| Puzzle::code(&Round::new(board, Rows::Ten, code)).link(SITE).len();
        assert!(board.codes().into_iter().all(|other| length(other) == length(code("ROYG"))));
    }
}

#[test]
fn a_list_at_every_limit_still_makes_a_link() {
    let entries = vec![Entry::new(&"ж".repeat(60), &"猫".repeat(300)).unwrap(); 1000];
    let puzzle = Puzzle::List(List::new(&"t".repeat(80), 12, entries).unwrap());
    assert!(Puzzle::from_link(&puzzle.link(SITE)) == Ok(puzzle));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_list_makes_the_round_trip_with_its_text_made_safe(
        title in "(?s).{0,30}",
        lives in 1..=12u8,
        entries in prop::collection::vec(("[a-zéßøαя][a-zéßøαя0-9 '-]{0,20}", "(?s).{0,40}"), 1..20),
    ) {
        let entries = entries.iter().map(|(word, clue)| Entry::new(word, clue).unwrap()).collect();
        let list = List::new(&title, lives, entries).unwrap();
        let shown = list.entries().iter().map(Entry::clue).chain([list.title()]).collect::<String>();
        prop_assert!(!shown.contains(char::is_control));
        let puzzle = Puzzle::List(list);
        prop_assert_eq!(Puzzle::from_link(&puzzle.link(SITE)), Ok(puzzle));
    }
}
