//! Mutates good input, and checks that each reader either refuses it or yields something sound.
//! `DECRYPT_FUZZ_CASES` sets the number of cases, for a long run.

use crate::play::Progress;
use crate::rules::calendar::Day;
use crate::rules::link::Puzzle;
use crate::rules::list::{self, List};
use crate::text as say;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::links;
use super::lists;
use super::save;
use super::support::*;

const TOKENS: [&str; 30] = [
    "\"",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " - ",
    ": ",
    "1.",
    "#",
    "•",
    "—",
    "“",
    "\u{301}",
    "İ",
    "ß",
    "\u{feff}",
    "\0",
    "\u{1b}",
    "word",
    "sep=",
    "0",
    "9",
    "-",
    "4294967295",
    "255",
    "[]",
    "null",
    "\"stop\",",
    "\"hint\",",
];

fn cases() -> u32 {
    std::env::var("DECRYPT_FUZZ_CASES").map_or(2000, |cases| cases.parse().unwrap())
}

fn mutated(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let insertion = prop_oneof![3 => select(&TOKENS).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    let edits =
        prop::collection::vec((any::<Index>(), select(&[0, 0, 1, 1, 2, 5, 40]), insertion), 1..5);
    (select(samples), edits).prop_map(|(mut bytes, edits)| {
        for (at, cut, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), inserted);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn the_list_reader(bytes in mutated(["clues.csv", "numbered.txt", "one-line.txt", "plain.txt", "spreadsheet.csv", "windows-1252.csv"].map(lists::sample).into())) {
        if let Ok(reading) = list::read(&bytes) {
            prop_assert!(!say::list::notes(&reading.notes).concat().contains(char::is_control));
            if let Ok(puzzle) = List::new(&reading.title, 5, reading.entries).map(Puzzle::List) {
                prop_assert_eq!(Puzzle::from_link(&puzzle.link("")), Ok(puzzle));
            }
        }
    }

    #[test]
    fn the_save_reader(bytes in mutated(vec![save::VERSION_1.replace("  ", "").into()]), actions in any::<[(u8, u8); 12]>()) {
        if let Ok(mut progress) = Progress::from_save(&bytes) {
            prop_assert_eq!(&reloaded(&progress), &progress);
            actions.into_iter().for_each(|(action, choice)| save::act(&mut progress, action, choice));
            prop_assert!(say::stats::sheets(&reloaded(&progress), Day(20_900)).len() <= 4);
        }
    }

    #[test]
    fn the_link_reader(bytes in mutated(links::VERSION_1.lines().map(Vec::from).collect())) {
        if let Ok(puzzle) = Puzzle::from_link(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(links::VERSION_1.lines().any(|link| Puzzle::from_link(link).as_ref() == Ok(&puzzle)));
        }
    }
}
