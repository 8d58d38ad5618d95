use super::*;
use crate::rules::list::{Activity, Entry, Setup};
use crate::rules::word::Level;

fn week() -> List {
    made("Week 3", "owl because friend")
}

#[test]
fn repeats_count_once_and_attempts_and_namesakes_are_told_apart() {
    let list = week();
    let mut classroom = with_lists(&[&list]);
    let hand_ins = [
        hand_in(&list, "sam", 1, 1, &[0, 0, 0]),
        hand_in(&list, "Sam", 1, 0, &[0, 1, 3]),
        hand_in(&list, "Sam", 2, 0, &[0, 0, 1]),
        hand_in(&list, "Émile", 3, 0, &[1, 1, 1]),
        hand_in(&list, "Zed", 3, 0, &[1, 1, 1]),
    ];
    assert_eq!(classroom.hand_in(&[&hand_ins[..], &hand_ins].concat()), Ok(5));
    assert_eq!(classroom.hand_in(&hand_ins), Ok(0));
    let table = &tables(&classroom)[0];
    let expected = [
        "friend 4/4, because 3/4, owl 2/4",
        "Émile: 111",
        "Sam (1): 310",
        "Sam (1), attempt 2: 000",
        "Sam (2): 100",
        "Zed: 111",
    ];
    assert_eq!(
        (lines(table), classroom.headings()[0].pupils),
        (expected.map(String::from).into(), 4)
    );
    let notes = said::notes(table).join("\n");
    assert!(
        ["first counts", "Sam came from more", "Émile and Zed handed in"]
            .iter()
            .all(|it| notes.contains(it))
    );
    assert_eq!(table.follow_up("Week 3", ENGLISH), Some(words_of("friend because")));
}

#[test]
fn a_corrected_word_has_one_column_and_the_hardest_words_are_the_lists_own() {
    let old = made("Week 3", "freind owl yacht because");
    let entries = [("friend", "a pal"), ("owl", ""), ("because", ""), ("hen", "")];
    let entries = entries.map(|(word, clue)| Entry::new(word, clue).unwrap());
    let new = old.remade("Week 3", entries.into()).unwrap().edited_from(&old, &[], NOW);
    let mut classroom = with_lists(&[&old, &new]);
    let results =
        [hand_in(&old, "Ann", 1, 0, &[2, 0, 3, 0]), hand_in(&new, "Bo", 2, 0, &[1, 0, 0, 0])];
    classroom.hand_in(&results).unwrap();
    let expected =
        "Week 3 | friend 2/2, yacht 1/1, owl 0/2, because 0/2, hen 0/1 | Ann *: 2300- | Bo: 1-000";
    assert_eq!(homework(&classroom), [expected]);
    let hardest = tables(&classroom)[0].follow_up("", ENGLISH).unwrap();
    assert_eq!(hardest.entries(), [Entry::new("friend", "a pal").unwrap()]);

    classroom.delete_list(new.edition());
    assert_eq!(homework(&classroom), [expected]);
}

#[test]
fn every_try_is_kept_in_order_across_an_edit_of_a_clue_and_none_is_outdated_by_it() {
    let old = week();
    let mut entries = old.entries().to_vec();
    entries[0] = Entry::new("owl", "a bird").unwrap();
    let new = old.remade("Renamed", entries).unwrap().edited_from(&old, &[], NOW);
    let mut classroom = with_lists(&[&old, &new]);
    for (list, go, misses) in
        [(&new, 3, [0, 0, 0]), (&old, 1, [1, 1, 0]), (&old, 2, [1, 0, 0]), (&new, 4, [0, 0, 0])]
    {
        assert_eq!(classroom.hand_in(&[hand_in(list, "Ann", 1, go, &misses)]), Ok(1));
    }
    let rows = ["Ann: 110", "Ann, attempt 2: 100", "Ann, attempt 3: 000", "Ann, attempt 4: 000"];
    assert_eq!(lines(&tables(&classroom)[0])[1..], rows);
}

#[test]
fn tabs_that_each_add_a_result_before_they_see_one_anothers_lose_none() {
    let (browser, list) = (Browser::new(), week());
    let mut tabs = Vec::from_iter((0..8).map(|_| browser.tab()));
    for (tab, device) in tabs.iter_mut().zip(0..) {
        assert_eq!(tab.hand_in(&[hand_in(&list, "Sam", device, 0, &[0, 1, 0])]), Ok(1));
    }
    assert!(browser.keys().iter().all(|key| tabs[0].notice(key)) && !tabs[0].notice("save"));
    assert_eq!([tables(&browser.tab()), tables(&tabs[0])].map(|it| it[0].rows.len()), [8, 8]);
}

#[test]
fn with_storage_full_there_is_no_row_that_is_not_stored() {
    let (browser, list) = (Browser::new(), week());
    let mut classroom = browser.tab();
    classroom.hand_in(&[hand_in(&list, "Ann", 1, 0, &[0, 1, 0])]).unwrap();
    browser.leave_room(50);
    assert_eq!(classroom.hand_in(&[hand_in(&list, "Bo", 2, 0, &[0, 1, 0])]), Err(Full));
    assert_eq!((tables(&classroom)[0].rows.len(), tables(&classroom)), (1, tables(&browser.tab())));
}

#[test]
fn a_row_is_removed_alone_and_the_last_leaves_nothing_behind() {
    let (browser, list) = (Browser::new(), week());
    let mut classroom = browser.tab();
    let hangman = list.clone().with_setup(Setup { activity: Activity::Hangman, ..list.setup() });
    let hand_ins = [(&list, "Samira"), (&list, "Smaira"), (&hangman, "Smaira")];
    let hand_ins = hand_ins.map(|(list, name)| hand_in(list, name, 1, 0, &[0, 1, 0]));
    classroom.hand_in(&hand_ins).unwrap();
    let spelt = classroom.table(classroom.table_for(&hand_ins[0])).unwrap();

    classroom.delete_row(spelt.key, &spelt.rows[1]);
    let left = browser.tab().table(spelt.key).unwrap();
    assert_eq!(lines(&left), ["because 1/1, owl 0/1, friend 0/1", "Samira: 100"]);
    classroom.delete_row(spelt.key, &spelt.rows[0]);
    assert_eq!(homework(&classroom), ["Week 3 | because 1/1, owl 0/1, friend 0/1 | Smaira: 100"]);
    classroom.delete_table(classroom.table_for(&hand_ins[2]));
    assert_eq!(browser.keys(), [""; 0]);
}

#[test]
fn a_follow_up_takes_its_language_from_all_of_an_absent_lists_words() {
    let (list, mut classroom) = (made("Week 3", "Hand Mädchen Straße Schlüssel"), with_lists(&[]));
    classroom.hand_in(&[hand_in(&list, "Ann", 1, 0, &[1, 0, 0, 0])]).unwrap();
    let follow_up = tables(&classroom)[0].follow_up("Week 3", ENGLISH);
    assert_eq!(follow_up, Some(set_up("spell de", &["Hand"])));
}

#[test]
fn three_results_each_for_forty_pupils_on_a_hundred_lists_take_under_half_of_a_browsers_storage() {
    let (browser, words) = (Browser::new(), Level::Medium.words());
    let mut classroom = browser.tab();
    let list = made("Week 1", &words[..20].join(" "));
    let misses = Vec::from_iter((0..20).map(|word| u8::from(word % 4 == 0)));
    let mut class =
        Vec::from_iter((0..120).map(|it| hand_in(&list, "Alexandra", it / 3, it % 3, &misses)));
    let typed = class.iter_mut().flat_map(|it| it.result.answers.iter_mut().flatten());
    typed.for_each(|answer| *answer = Answer::new(answer.misses, false, "neccesary"));
    classroom.add_own(&[list], NOW).unwrap();
    assert_eq!(classroom.hand_in(&class), Ok(120));
    assert!(100 * browser.used.get() < browser.quota.get() / 2, "{}", browser.used.get());
}

#[test]
fn the_csv_keeps_every_name_and_word_as_text() {
    let (list, mut classroom) = (made("", "-ing"), with_lists(&[]));
    let hand_ins = ["=1+1", "@x", "Jo \"J\", Jr", "007"]
        .map(|name| hand_in(&list, name, name.len() as u32, 0, &[2]));
    classroom.hand_in(&hand_ins).unwrap();
    let expected = "\u{feff}\"Pupil\",\"Attempt\",\"Right first time\",\"Words asked\",\"'-ing (misses)\"\r\n\
        \"'007\",1,0,1,2\r\n\"'=1+1\",1,0,1,2\r\n\"'@x\",1,0,1,2\r\n\"Jo \"\"J\"\", Jr\",1,0,1,2\r\n";
    assert_eq!(said::csv(&tables(&classroom)[0]), expected);
}
