use super::support::*;
use crate::play::homework::{Homework, Table};
use crate::play::lists::Lists;
use crate::play::save::{Collection, Full, Save};
use crate::rules::challenge::Name;
use crate::rules::link::{Attempt, HandIn, Inbox, LinkError, fragment};
use crate::rules::list::{Activity, Entry, List};
use crate::rules::word::Level;
use crate::text::homework as said;

const SITE: &str = "https://example.com/decrypt/";
/// Frozen: a Spell it list, and a hand-in for it.
pub const SAMPLES: &str = include_str!("../fixtures/classroom-v1/slip.txt");

fn week() -> List {
    set_up("spell en caps", &["owl", "because", "friend"])
}

fn shelf_of(list: &List) -> Lists {
    let mut shelf = Lists::default();
    shelf.add_own(std::slice::from_ref(list)).unwrap();
    shelf
}

fn hand_in(list: &List, name: &str, device: u32, pass: u32, misses: &[u8]) -> HandIn {
    let attempt = Attempt { pupil: Name::new(name).unwrap(), ..Attempt::new(device, pass, misses) };
    HandIn::new(list, Activity::Spelling, attempt)
}

fn tables(hand_ins: &[HandIn], shelf: &Lists) -> Vec<Table> {
    let mut homework = Homework::default();
    homework.add(hand_ins, &shelf.all()).unwrap();
    reloaded(&homework).tables(&shelf.all())
}

/// The words with how many missed each, and then the rows.
fn lines(table: &Table) -> Vec<String> {
    let words =
        table.columns.iter().map(|it| format!("{} {}/{}", said::word(it), it.missed, it.asked));
    let mark = |misses: &Option<u8>| misses.map_or("-".into(), |count| count.to_string());
    let rows = table.rows.iter().map(|row| {
        format!("{}: {}", said::heading(row), String::from_iter(row.misses.iter().map(mark)))
    });
    [Vec::from_iter(words).join(", ")].into_iter().chain(rows).collect()
}

#[test]
fn the_frozen_links_open_as_they_always_did() {
    let inbox = Inbox::read(SAMPLES).unwrap();
    assert_eq!(
        (inbox.lists, inbox.hand_ins),
        (vec![week()], vec![hand_in(&week(), "Zoë", 77, 1, &[0, 2, 1])])
    );
}

#[test]
fn a_hand_in_for_thirty_words_is_short_and_holds_none_of_them() {
    let list = set_up("spell", &Level::Easy.words()[..30]);
    let link = hand_in(&list, "Christopher", 0xffff, 12, &[200; 30]).link(SITE);
    assert!(link.len() < 125, "{link}");
    assert_eq!(HandIn::from_link(&link).unwrap().unwrap().attempt.misses, [9; 30]);
}

#[test]
fn links_are_found_however_mail_has_treated_them() {
    let sent = hand_in(&week(), "Ann", 1, 0, &[0, 1, 0]);
    let link = sent.link(SITE);
    let (start, end) = link.split_at(link.len() - 20);
    for text in [
        format!("Hi Miss, here it is ({link}). Thanks"),
        format!("{link}\nThanks\nAnn"),
        format!("{link} thanks"),
        format!("<a href=\"{link}\">mine</a>"),
        format!("> > {start}\r\n> > {end}\r\n> > Bye"),
        format!("{start}=\r\n{end}"),
        format!("Order #12, https://filter.example/?url={}&data=1", link.replace('#', "%23")),
    ] {
        let inbox = Inbox::read(&text).unwrap();
        assert_eq!((inbox.hand_ins, inbox.broken), (vec![sent.clone()], vec![]), "{text}");
    }
    let later = fragment::encode("h sing\n1\n\n1 1 0 Ann");
    let inbox = Inbox::read(&format!("{start}\n\n{SITE}homework#{later} {link}")).unwrap();
    assert_eq!(
        (inbox.hand_ins.len(), inbox.broken),
        (1, vec![LinkError::Damaged, LinkError::Newer])
    );
    assert_eq!(Inbox::read(&"#1".repeat(1_000_001)), None);
}

#[test]
fn repeats_count_once_and_attempts_and_namesakes_are_told_apart() {
    let (list, mut homework) = (week(), Homework::default());
    let hand_ins = [
        hand_in(&list, "sam", 1, 1, &[0, 0, 0]),
        hand_in(&list, "Sam", 1, 0, &[0, 1, 3]),
        hand_in(&list, "Sam", 2, 0, &[0, 0, 1]),
        hand_in(&list, "Émile", 3, 0, &[1, 1, 1]),
        hand_in(&list, "Zed", 3, 0, &[1, 1, 1]),
    ];
    assert_eq!(homework.add(&[&hand_ins[..], &hand_ins].concat(), &[]), Ok(5));
    assert_eq!(homework.add(&hand_ins, &[]), Ok(0));
    let table = &homework.tables(&shelf_of(&list).all())[0];
    let expected = [
        "friend 4/4, because 3/4, owl 2/4",
        "Émile: 111",
        "Sam (1): 310",
        "Sam (1), attempt 2: 000",
        "Sam (2): 100",
        "Zed: 111",
    ];
    assert_eq!(lines(table), expected);
    let notes = said::notes(table).join("\n");
    assert!(
        ["first counts", "Sam came from more", "Émile and Zed handed in"]
            .iter()
            .all(|it| notes.contains(it))
    );
    assert_eq!(
        table.follow_up("Week 3", ENGLISH),
        Some(set_up("spell en caps", &["friend", "because"]))
    );
}

#[test]
fn results_from_before_an_edit_join_the_edited_lists_table() {
    let (old, new) = (week(), set_up("spell", &["friend", "owl", "yacht"]));
    let mut shelf = shelf_of(&old);
    shelf.revise(&old, &new).unwrap();
    let tables = tables(
        &[hand_in(&old, "Ann", 1, 0, &[0, 1, 2]), hand_in(&new, "Bo", 2, 0, &[0, 0, 0])],
        &reloaded(&shelf),
    );
    assert_eq!(tables.len(), 1);
    assert_eq!(
        lines(&tables[0]),
        ["because 1/1, friend 1/2, owl 0/2, yacht 0/1", "Ann *: 120-", "Bo: -000"]
    );
}

#[test]
fn an_unknown_lists_words_are_numbered_until_it_is_known_and_then_outlast_it() {
    let (list, mut homework) = (week(), Homework::default());
    homework.add(&[hand_in(&list, "Ann", 1, 0, &[0, 1, 0])], &[]).unwrap();
    let table = &homework.tables(&[])[0];
    assert_eq!(
        (&*lines(table)[0], table.follow_up("", ENGLISH)),
        ("Word 2 1/1, Word 1 0/1, Word 3 0/1", None)
    );
    homework.add(&[], &shelf_of(&list).all()).unwrap();
    assert_eq!(lines(&homework.tables(&[])[0])[0], "because 1/1, owl 0/1, friend 0/1");
}

#[test]
fn a_row_is_removed_alone_and_the_last_takes_its_table_with_it() {
    let (list, mut homework) = (week(), Homework::default());
    let shelf = shelf_of(&list).all();
    let spelt = ["Samira", "Smaira"].map(|name| hand_in(&list, name, 1, 0, &[0, 1, 0]));
    let hanged = HandIn { activity: Activity::Hangman, ..spelt[1].clone() };
    homework.add(&[hanged], &shelf).unwrap();
    homework.add(&spelt, &shelf).unwrap();
    let rows = homework.tables(&shelf).remove(0).rows;

    homework.remove(Activity::Spelling, &rows[1]);
    let left = reloaded(&homework).tables(&shelf);
    assert_eq!(lines(&left[0]), ["because 1/1, owl 0/1, friend 0/1", "Samira: 100"]);
    homework.remove(Activity::Spelling, &rows[0]);
    let left = Vec::from_iter(homework.tables(&shelf).iter().flat_map(lines));
    assert_eq!(left, ["because 1/1, owl 0/1, friend 0/1", "Smaira: 100"]);
}

#[test]
fn a_follow_up_takes_its_language_from_all_of_a_deleted_lists_words() {
    let list = set_up("spell de", &["Hand", "Mädchen", "Straße", "Schlüssel"]);
    let mut homework = Homework::default();
    homework.add(&[hand_in(&list, "Ann", 1, 0, &[1, 0, 0, 0])], &shelf_of(&list).all()).unwrap();
    assert_eq!(
        homework.tables(&[])[0].follow_up("Week 3", ENGLISH),
        Some(set_up("spell de", &["Hand"]))
    );
}

#[test]
fn forty_pupils_on_a_hundred_lists_fit_travel_in_an_export_and_go_by_list() {
    let words = Level::Medium.words();
    let lists = Vec::from_iter((0..100).map(|first| set_up("spell", &words[first..first + 60])));
    let class =
        |list| (0..40).map(move |it| hand_in(list, &format!("Александра {it}"), it, 0, &[1; 60]));
    let (mut shelf, mut homework) = (Lists::default(), Homework::default());
    shelf.add_own(&lists).unwrap();
    assert_eq!(homework.add(&Vec::from_iter(lists.iter().flat_map(class)), &shelf.all()), Ok(4000));

    let mut import = Save::parse(&homework.added_to(Save::default().to_text().into())).unwrap();
    let (theirs, mut here) = (Homework::taken_from(&mut import).unwrap(), Homework::default());
    (0..2).for_each(|_| here.merge(&theirs).unwrap());
    assert!(here.tables(&[]) == homework.tables(&[]) && import == Save::default());
    here.delete(&homework.tables(&shelf.all())[0]);
    assert!(here.tables(&[]) == homework.tables(&[])[1..]);

    let long = Vec::from_iter((0..1200).map(|it| hand_in(&lists[0], "Ann", it, 0, &[0; 1000])));
    assert_eq!(homework.add(&long, &[]), Err(Full));
}

#[test]
fn the_csv_keeps_every_name_and_word_as_text() {
    let list = week().remade("", vec![Entry::new("-ing", "").unwrap()]).unwrap();
    let hand_ins = ["=1+1", "@x", "Jo \"J\", Jr", "007"]
        .map(|name| hand_in(&list, name, name.len() as u32, 0, &[2]));
    let expected = "\u{feff}\"Pupil\",\"Attempt\",\"Right first time\",\"Words asked\",\"'-ing (misses)\"\r\n\
        \"'007\",1,0,1,2\r\n\"'=1+1\",1,0,1,2\r\n\"'@x\",1,0,1,2\r\n\"Jo \"\"J\"\", Jr\",1,0,1,2\r\n";
    assert_eq!(said::csv(&tables(&hand_ins, &shelf_of(&list))[0]), expected);
}
