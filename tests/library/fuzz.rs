//! Mutates good input, and checks that each reader either refuses it or yields something sound.
//! `DECRYPT_FUZZ_CASES` sets the number of cases, for a long run.

use crate::play::Shuffle;
use crate::play::classroom::{Classroom, Memory};
use crate::play::links::Visit;
use crate::play::mastermind::CodeHost;
use crate::play::save::Save;
use crate::play::stats::Scoreboard;
use crate::play::word::WordHost;
use crate::rules::link::{HandIn, Inbox, Linked, Puzzle, fragment};
use crate::rules::list::{self, List};
use crate::text as say;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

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

/// `read` asserts that what it accepted is sound, and says whether it accepted anything. It must accept
/// most of the samples as they are, and some of their mutations.
fn fuzz(samples: Vec<Vec<u8>>, read: impl Fn(&[u8], [(u8, u8); 12]) -> bool) {
    let intact = samples.iter().filter(|sample| read(sample, [(255, 255); 12])).count();
    assert!(intact * 2 > samples.len(), "it accepts {intact} of {} samples", samples.len());
    let accepted = std::cell::Cell::new(0);
    let check = |(bytes, choices): (Vec<u8>, _)| {
        accepted.set(accepted.get() + u32::from(read(&bytes, choices)));
        Ok(())
    };
    TestRunner::new(seeded(cases()))
        .run(&(mutated(samples), any::<[(u8, u8); 12]>()), check)
        .unwrap();
    assert!(accepted.get() > 0, "it accepts no mutation");
}

#[test]
fn the_list_reader() {
    fuzz(list_samples(), |bytes, [(is_chosen, which), ..]| {
        let named = list::Separator::NAMED;
        let separator = (is_chosen < 50).then(|| named[usize::from(which) % named.len()].1);
        let choices = list::Choices { separator, ..Default::default() };
        let Ok(reading) = list::decode(bytes, None).and_then(|it| list::read(&it.text, choices))
        else {
            return false;
        };
        assert!(
            !reading.notes.iter().any(|note| say::reading::note(note).contains(char::is_control))
        );
        let Ok(puzzle) = List::new(&reading.title, 5, reading.entries).map(Puzzle::List) else {
            return false;
        };
        assert_eq!(Puzzle::from_link(&puzzle.link("")), Ok(puzzle));
        true
    });
}

#[test]
fn the_save_reader() {
    let samples = [
        &save::VERSION_1.replace("  ", ""),
        super::save_v2::VERSION_2,
        super::save_v2::WITH_BOARDS,
    ];
    fuzz(samples.map(Vec::from).into(), |bytes, actions| {
        let Ok(save) = Save::parse(bytes) else { return false };
        assert_eq!(Save::parse(save.to_text().as_bytes()), Ok(save.clone()));
        let (_, mut keeper) = with_save(bytes);
        actions.into_iter().for_each(|(action, choice)| save::act(&mut keeper, action, choice));
        // A game that was sound is still sound, and has lost no round.
        let was_played = |scoreboard: &Scoreboard| {
            let played = |save: &Save| scoreboard.record(save, DAY).map(|it| it.tally.played());
            assert!(played(&keeper) >= played(&save));
            played(&save) > Some(0)
        };
        Scoreboard::all(&save, ENGLISH).into_iter().filter(was_played).count() > 0
    });
}

#[test]
fn the_description_in_an_intact_link() {
    fuzz(DESCRIPTIONS.map(Vec::from).into(), |bytes, _| {
        let link = fragment::encode(&String::from_utf8_lossy(bytes));
        if let Ok(Linked::Challenge(challenge)) = Linked::from_link(&link) {
            assert!(!say::challenge::to_beat(&challenge).contains(char::is_control));
            assert_eq!(Linked::from_link(&challenge.link("")), Ok(Linked::Challenge(challenge)));
        }
        if let Ok(puzzle) = Puzzle::from_link(&link) {
            let visit = Visit::new(&puzzle, Shuffle::Random(0));
            assert!(WordHost::is_open(&visit) || CodeHost::is_open(&visit));
            assert_eq!(Puzzle::from_link(&puzzle.link("")), Ok(puzzle));
        }
        Linked::from_link(&link).is_ok()
    });
}

#[test]
fn the_description_in_an_intact_hand_in() {
    fuzz(HAND_INS.map(Vec::from).into(), |bytes, _| {
        let link = format!("homework#{}", fragment::encode(&String::from_utf8_lossy(bytes)));
        let (hand_ins, mut classroom) =
            (Inbox::read(&link).unwrap().hand_ins, Classroom::open(Memory::new()));
        assert_eq!(classroom.hand_in(&hand_ins), Ok(hand_ins.len()));
        for hand_in in &hand_ins {
            let table = classroom.table(classroom.table_for(hand_in)).unwrap();
            assert_eq!(say::homework::csv(&table).matches(char::is_control).count(), 4);
            assert_eq!(HandIn::all_in(&hand_in.link("")), Ok(vec![hand_in.clone()]));
        }
        !hand_ins.is_empty()
    });
}

#[test]
fn the_inbox_reader() {
    let whole = Inbox::read(SLIP).unwrap().hand_ins;
    fuzz(vec![SLIP.into()], |bytes, _| {
        let read = Inbox::read(&String::from_utf8_lossy(bytes)).unwrap().hand_ins;
        assert!(read.iter().all(|it| *it == whole[0]));
        !read.is_empty()
    });
}

#[test]
fn the_link_reader() {
    fuzz(links::VERSION_1.lines().map(Vec::from).collect(), |bytes, _| {
        let Ok(puzzle) = Puzzle::from_link(&String::from_utf8_lossy(bytes)) else { return false };
        assert!(
            links::VERSION_1.lines().any(|link| Puzzle::from_link(link).as_ref() == Ok(&puzzle))
        );
        true
    });
}
