//! Mutates good input, and checks that each reader either refuses it or yields something sound.
//! `DECRYPT_FUZZ_CASES` sets the number of cases, for a long run.

use crate::play::Shuffle;
use crate::play::classroom::{Classroom, Memory};
use crate::play::links::Visit;
use crate::play::mastermind::CodeHost;
use crate::play::save::Save;
use crate::play::stats::Game;
use crate::play::word::WordHost;
use crate::rules::link::{HandIn, Inbox, Linked, Puzzle, fragment};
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

const HAND_INS: [&str; 2] = [
    "h spell\n1a2b3c4d\nWeek 3\n4d 1 0210 Zoë B",
    "r k3 9z 1805000000 2 1\nWeek 3\nowl\nfriend\tf1\nspell a1 b2 9z 1805000100 0c\tZoë B\tfrend",
];
const SLIP: &str = include_str!("../fixtures/classroom-v1/slip.txt");

const DESCRIPTIONS: [&str; 9] = [
    "e spell fr\nk3 1805000000 ab12cd34 9z\n5\nMots\n*chat (m)\tcat\tf1\ncœur",
    "b 5x8\n12\nroygc",
    "b 4x10u\n10\ncpts\nroyg ? cpts\n0 0 0\nAnn",
    "m spell fr caps\n5\nMots\n*chat (m)\tcat\ncœur",
    "w\n8\nhouse",
    "c\n12\nroyg",
    "w\n5\nhouse\nz?house\n1 2 0\nAnn",
    "c\n10\nroyg\nrrbb ? .\n0 0 0\n",
    "l\n7\nWeek 3\nice cream\tcold, sweet\nчай\ttea 🍵\no'clock",
];

fn list_samples() -> Vec<Vec<u8>> {
    let cases =
        include_str!("../fixtures/readings.txt").lines().filter_map(|it| it.rsplit_once(" => "));
    let cases = cases.map(|(text, _)| text.replace('⏎', "\n").replace('⇥', "\t").into_bytes());
    cases
        .chain(["numbered.txt", "spreadsheet.csv", "windows-1252.csv"].map(lists::sample))
        .collect()
}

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
    fn the_list_reader(bytes in mutated(list_samples()), separator in prop::option::weighted(0.2, select(&list::Separator::NAMED))) {
        let choices = list::Choices { separator: separator.map(|it| it.1), ..Default::default() };
        if let Ok(reading) = list::decode(&bytes, None).and_then(|it| list::read(&it.text, choices)) {
            prop_assert!(!reading.notes.iter().any(|note| say::reading::note(note).contains(char::is_control)));
            if let Ok(puzzle) = List::new(&reading.title, 5, reading.entries).map(Puzzle::List) {
                prop_assert_eq!(Puzzle::from_link(&puzzle.link("")), Ok(puzzle));
            }
        }
    }

    #[test]
    fn the_save_reader(bytes in mutated(vec![save::VERSION_1.replace("  ", "").into(), super::save_v2::VERSION_2.into(), super::save_v2::WITH_BOARDS.into()]), actions in any::<[(u8, u8); 12]>()) {
        if let Ok(save) = Save::parse(&bytes) {
            prop_assert_eq!(Save::parse(save.to_text().as_bytes()), Ok(save.clone()));
            let (_, mut keeper) = with_save(bytes);
            actions.into_iter().for_each(|(action, choice)| save::act(&mut keeper, action, choice));
            // A game that was sound is still sound, and has lost no round.
            for (game, language) in Game::all(&save, ENGLISH) {
                let played = |save: &Save| game.record(save, language, DAY).map(|record| record.tally.played());
                prop_assert!(played(&keeper) >= played(&save));
            }
        }
    }

    #[test]
    fn the_description_in_an_intact_link(bytes in mutated(DESCRIPTIONS.map(Vec::from).into())) {
        let link = fragment::encode(&String::from_utf8_lossy(&bytes));
        if let Ok(Linked::Challenge(challenge)) = Linked::from_link(&link) {
            prop_assert!(!say::challenge::to_beat(&challenge).contains(char::is_control));
            prop_assert_eq!(Linked::from_link(&challenge.link("")), Ok(Linked::Challenge(challenge)));
        }
        if let Ok(puzzle) = Puzzle::from_link(&link) {
            let visit = Visit::new(&puzzle, Shuffle::Random(0));
            prop_assert!(WordHost::is_open(&visit) || CodeHost::is_open(&visit));
            prop_assert_eq!(Puzzle::from_link(&puzzle.link("")), Ok(puzzle));
        }
    }

    #[test]
    fn the_description_in_an_intact_hand_in(bytes in mutated(HAND_INS.map(Vec::from).into())) {
        let link = format!("homework#{}", fragment::encode(&String::from_utf8_lossy(&bytes)));
        let (hand_ins, mut classroom) = (Inbox::read(&link).unwrap().hand_ins, Classroom::open(Memory::new()));
        prop_assert_eq!(classroom.hand_in(&hand_ins), Ok(hand_ins.len()));
        for hand_in in hand_ins {
            let table = classroom.table(classroom.table_for(&hand_in)).unwrap();
            prop_assert_eq!(say::homework::csv(&table).matches(char::is_control).count(), 4);
            prop_assert_eq!(HandIn::all_in(&hand_in.link("")), Ok(vec![hand_in]));
        }
    }

    #[test]
    fn the_inbox_reader(bytes in mutated(vec![SLIP.into()])) {
        let (whole, read) = (Inbox::read(SLIP), Inbox::read(&String::from_utf8_lossy(&bytes)));
        prop_assert!(read.unwrap().hand_ins.iter().all(|it| *it == whole.as_ref().unwrap().hand_ins[0]));
    }

    #[test]
    fn the_link_reader(bytes in mutated(links::VERSION_1.lines().map(Vec::from).collect())) {
        if let Ok(puzzle) = Puzzle::from_link(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(links::VERSION_1.lines().any(|link| Puzzle::from_link(link).as_ref() == Ok(&puzzle)));
        }
    }
}
