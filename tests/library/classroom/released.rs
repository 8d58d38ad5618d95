//! What each release wrote, from its frozen samples.

use super::*;
use crate::play::Shuffle;
use crate::play::save::Save;
use crate::play::spelling::Practice;
use crate::play::transfer::classroom_in;
use crate::rules::link::Inbox;

const LINKS: &str = include_str!("../../fixtures/classroom-v1/links.txt");
const DOCUMENTS: [(&str, &str); 2] = [
    ("lists", include_str!("../../fixtures/classroom-v1/lists.json")),
    ("homework", include_str!("../../fixtures/classroom-v1/homework.json")),
];
pub const EXPORT: &str = include_str!("../../fixtures/classroom-v1/export.json");

pub const SHELF: [&str; 3] =
    ["Français: chat (m) chien (m) été", "Winter: thumb gnat", "Week 1: friend owl because"];
pub const HOMEWORK: [&str; 3] = [
    "Week 1 | friend 2/2, because 1/2, owl 0/2 | Ada *: 100 | Bo: 110",
    "Drinks | Word 1 0/1, Word 2 0/1 | Eli: 00",
    "Autumn | thumb 0/1, comb 0/1 | Cy: 00",
];

fn link(name: &str) -> &str {
    LINKS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap()
}

fn write_documents(browser: &mut Browser) {
    for (key, text) in DOCUMENTS {
        browser.set(key, &serde_json::from_str(text).unwrap()).unwrap();
    }
}

fn released_browser() -> Browser {
    let mut browser = Browser::new();
    write_documents(&mut browser);
    browser
}

fn holds_it_all(classroom: &Classroom<impl Records>) {
    assert_eq!(shelf(classroom), SHELF);
    assert_eq!(homework(classroom), HOMEWORK);
}

#[test]
fn the_documents_are_copied_whole_and_then_removed() {
    let browser = released_browser();
    holds_it_all(&browser.tab());
    assert_eq!(DOCUMENTS.map(|(key, _)| browser.get(key)), [None, None]);
    holds_it_all(&browser.tab());
    let week = browser.tab().shelf().remove(2);
    assert!(week.is_own && week.list.reads_as(&list_in(link("corrected"))));
    holds_it_all(&classroom_in(&Save::parse(EXPORT.as_bytes()).unwrap()).unwrap());
}

#[test]
fn released_links_find_their_lists_and_their_tables_before_and_after_an_edit() {
    let mut classroom = released_browser().tab();
    let week = classroom.to_play(list_in(link("misspelt")));
    assert_eq!(week.words(), ["friend", "owl", "because"]);
    assert_eq!(classroom.to_play(list_in(link("autumn"))).words(), ["thumb", "comb"]);
    let week = edited(&week, "friend owl because yacht");
    classroom.add_own(std::slice::from_ref(&week), NOW).unwrap();

    let inbox = Inbox::read(LINKS).unwrap();
    inbox.lists.iter().for_each(|list| classroom.add_linked(list, NOW).unwrap());
    assert_eq!((classroom.hand_in(&inbox.hand_ins), inbox.broken), (Ok(1), vec![]));
    assert_eq!(shelf(&classroom)[..2], ["Drinks: tea milk", "Autumn: thumb comb"]);
    assert_eq!(shelf(&classroom)[2..], [SHELF[0], SHELF[1], "Week 1: friend owl because yacht"]);
    let expected = [
        "Drinks | tea 0/1, milk 0/1 | Eli: 00",
        HOMEWORK[2],
        "Week 1 | friend 3/3, owl 1/3, because 1/3 | Ada *: 100 | Bo *: 101 | Dev *: 110",
    ];
    assert_eq!(homework(&classroom), expected);

    let mut pupil = with_lists(&[]);
    for list in [list_in(link("misspelt")), through_link(&week), list_in(link("corrected"))] {
        pupil.add_linked(&list, NOW).unwrap();
    }
    assert_eq!(shelf(&pupil), ["Week 1: friend owl because yacht"]);
}

#[test]
fn a_pass_that_was_finished_and_handed_in_then_is_the_same_result_now() {
    let save = Save::parse(include_bytes!("../../fixtures/classroom-v1/pupil-save.json")).unwrap();
    let (list, device) = (list_in(link("corrected")), 24_481);
    let practice = save.latest(&Practice::new(&list, Shuffle::Random(0))).unwrap();
    let result = with_lists(&[]).result_of(&list, &practice.finished_pass().unwrap(), device, NOW);
    let signed = result.signed(device, Name::new("Bo").unwrap());
    assert_eq!(released_browser().tab().hand_in(&[signed]), Ok(0));
    assert!(HandIn::all_in(link("unsent")).unwrap()[0].is_from(device));
}

#[test]
fn a_tab_that_is_still_on_that_release_undoes_nothing() {
    let mut browser = released_browser();
    let mut classroom = browser.tab();
    let week = edited(&classroom.shelf()[2].list, "friend owl because yacht");
    classroom.add_own(&[week], NOW).unwrap();
    let before = (shelf(&classroom), homework(&classroom));
    write_documents(&mut browser);
    assert!(classroom.notice("lists"));
    assert_eq!((shelf(&classroom), homework(&classroom)), before);
    assert_eq!(browser.get("lists"), None);
}

#[test]
fn what_does_not_fit_stays_readable_where_it_is_until_it_does() {
    for room in (0..3000).step_by(150).map(|room| 99_500 + room) {
        let browser = released_browser();
        browser.leave_room(room);
        holds_it_all(&browser.tab());
        holds_it_all(&browser.tab());
        holds_it_all(&Classroom::open(browser.tab().export()));
        browser.leave_room(1_000_000);
        holds_it_all(&browser.tab());
        assert_eq!(DOCUMENTS.map(|(key, _)| browser.get(key)), [None, None]);
    }
}

#[test]
fn what_does_not_fit_can_be_deleted_for_good() {
    let browser = released_browser();
    browser.leave_room(0);
    let mut classroom = browser.tab();
    classroom.delete_list(classroom.shelf()[1].list.edition());
    let week = tables(&classroom).remove(0);
    classroom.delete_row(week.key, &week.rows[0]);
    assert_eq!(shelf(&browser.tab()), [SHELF[0], SHELF[2]]);
    assert_eq!(lines(&tables(&browser.tab())[0])[1..], ["Bo: 110"]);
}

#[test]
fn a_shelf_that_had_doubled_is_mended_and_what_cannot_be_told_or_read_is_kept() {
    let item = |list: &str, earlier: &[&str]| serde_json::json!({ "list": list, "own": true, "earlier": earlier });
    let items = [
        item("l\n5\nA\nfriend\nowl", &["A\nfreind\nowl"]),
        item("l\n5\nA\nfreind\nowl", &[]),
        item("l\n5\nB\nfox\ta dog", &[]),
        item("l\n8\nB\nfox\tit is sly", &[]),
        item("z\nunknown", &[]),
    ];
    let mut browser = Browser::new();
    browser.set("lists", &serde_json::json!({ "lists": items })).unwrap();
    assert_eq!(shelf(&browser.tab()), ["B: fox", "B: fox", "A: friend owl"]);
    assert_eq!(browser.get("lists"), Some(serde_json::json!({ "lists": items[4..] })));
}

#[test]
fn the_first_slip_and_its_hand_in_open_as_they_always_did() {
    let (inbox, mut classroom) = (
        Inbox::read(include_str!("../../fixtures/classroom-v1/slip.txt")).unwrap(),
        with_lists(&[]),
    );
    assert_eq!(inbox.lists, [set_up("spell en caps", &["owl", "because", "friend"])]);
    classroom.hand_in(&inbox.hand_ins).unwrap();
    assert_eq!(homework(&classroom), ["Week 3 | Word 2 1/1, Word 3 1/1, Word 1 0/1 | Zoë: 210"]);
    classroom.add_linked(&inbox.lists[0], NOW).unwrap();
    classroom.delete_list(inbox.lists[0].edition());
    assert_eq!(homework(&classroom), ["Week 3 | because 1/1, friend 1/1, owl 0/1 | Zoë: 210"]);
}

#[test]
fn records_and_links_with_ids_open_as_they_were_written() {
    let export = Save::parse(include_bytes!("../../fixtures/classroom-v2/export.json")).unwrap();
    let inbox = Inbox::read(include_str!("../../fixtures/classroom-v2/links.txt")).unwrap();
    let (mut imported, mut linked) = (classroom_in(&export).unwrap(), with_lists(&[]));
    inbox.lists.iter().rev().for_each(|list| linked.add_linked(list, NOW).unwrap());
    assert_eq!(
        (linked.hand_in(&inbox.hand_ins), imported.hand_in(&inbox.hand_ins)),
        (Ok(2), Ok(0))
    );
    let expected = ["Week 1 | friend 2/2, owl 1/2, chat (m) 0/2 | Ada *: 100 | Zoë: 110"];
    assert_eq!([homework(&imported), homework(&linked)], [expected; 2]);
    assert_eq!([shelf(&imported), shelf(&linked)], [["Week 1: friend owl chat (m)"]; 2]);

    let week = imported.to_play(inbox.lists[0].clone());
    let played = imported.played(week.edition().list).remove(0).result;
    assert_eq!((&week, &played.answers[1]), (&inbox.lists[1], &Some(Answer::new(1, false, "oul"))));
    imported.undo_edit(&week, NOW).unwrap();
    assert_eq!(shelf(&imported), ["Week 1: freind owl chat (m)"]);
}
