use super::*;
use crate::play::classroom::{LONG_LINK, split};
use crate::rules::list::{Activity, Setup};
use crate::rules::word::Level;

#[test]
fn lists_that_share_a_name_and_their_words_are_still_two() {
    let twins = List::all_made(vec![named("Week", "owl fox"); 2], Id::new(7), NOW);
    let mut classroom = with_lists(&[&made("Autumn", "thumb comb"), &made("Winter", "thumb gnat")]);
    classroom.add_own(&twins, NOW).unwrap();
    let expected = ["Week: owl fox", "Week: owl fox", "Winter: thumb gnat", "Autumn: thumb comb"];
    assert_eq!(shelf(&classroom), expected);
}

#[test]
fn an_old_link_plays_the_later_edition_where_there_is_one_and_never_comes_back() {
    let old = made("Week 1", "freind owl because");
    let new = edited(&old, "friend owl because");
    let (mut teacher, mut pupil) = (with_lists(&[&old, &new]), with_lists(&[]));
    let as_hangman = old.clone().with_setup(Setup { activity: Activity::Hangman, ..old.setup() });
    let played = teacher.to_play(through_link(&as_hangman));
    assert_eq!((played.words(), played.setup().activity), (new.words(), Activity::Hangman));
    assert_eq!(pupil.to_play(through_link(&old)), old);

    for classroom in [&mut teacher, &mut pupil] {
        for list in [&old, &new, &as_hangman, &old] {
            classroom.add_linked(&through_link(list), NOW).unwrap();
        }
        assert_eq!(shelf(classroom), ["Week 1: friend owl because"]);
    }
    assert_eq!([teacher, pupil].map(|it| it.shelf()[0].is_own), [true, false]);
}

#[test]
fn two_edits_of_one_edition_are_both_kept_told_apart_and_deleted_alone() {
    let (browser, first) = (Browser::new(), made("Week 1", "owl fox"));
    browser.tab().add_own(std::slice::from_ref(&first), NOW).unwrap();
    let mut tabs = [browser.tab(), browser.tab()];
    let [one, other] = ["owl fox hen", "owl fox elk"].map(|words| edited(&first, words));
    let later = edited(&one, "owl fox hen yak");
    tabs[0].add_own(&[one, later], NOW).unwrap();
    tabs[1].add_own(std::slice::from_ref(&other), NOW).unwrap();

    let mut classroom = browser.tab();
    assert_eq!(shelf(&classroom), ["Week 1: owl fox hen yak", "Week 1: owl fox elk"]);
    let versions = Vec::from_iter(classroom.shelf().iter().map(|it| it.version));
    assert_eq!(versions, [Some((2, 2)), Some((1, 2))]);
    assert_eq!(classroom.to_play(other.clone()), other);
    let deleted = classroom.delete_list(other.edition());
    assert_eq!(shelf(&classroom), ["Week 1: owl fox hen yak"]);
    classroom.take_in(&deleted).unwrap();
    assert_eq!(shelf(&browser.tab()).len(), 2);
}

#[test]
fn an_edit_is_undone_even_after_a_change_of_setup_and_its_link_does_not_bring_it_back() {
    let old = made("Week 1", "freind owl");
    let new = edited(&old, "friend owl oops");
    let gentle = new.clone().with_setup(Setup { is_gentle: true, ..new.setup() });
    let gentle = gentle.following(new.edition(), NOW);
    let mut classroom = with_lists(&[&old, &new, &gentle]);
    classroom.undo_edit(&gentle, NOW).unwrap();
    classroom.add_linked(&gentle, NOW).unwrap();
    assert_eq!(classroom.shelf()[0].list.entries(), old.entries());
    classroom.undo_edit(&old, NOW).unwrap();
    assert_eq!(shelf(&classroom), ["Week 1: friend owl oops"]);
}

#[test]
fn a_shared_round_of_hangman_is_no_list() {
    let mut classroom = with_lists(&[]);
    classroom.add_linked(&list_of(&["shared"]), NOW).unwrap();
    classroom.add_linked(&made("", "tea"), NOW).unwrap();
    assert_eq!(shelf(&classroom), [": tea"]);
}

#[test]
fn copies_get_names_of_their_own_even_when_the_name_is_at_its_limit() {
    let mut classroom = with_lists(&[&made(&"é".repeat(80), "owl"), &made("Newer", "fox")]);
    let original = classroom.shelf().remove(1);
    for id in [1, 2] {
        let name = |name: &str, number| format!("{name} ({number})");
        classroom.duplicate(&original, name, (Id::new(id), Moment(NOW.0 + id as u32))).unwrap();
    }
    let ends = shelf(&classroom).into_iter().map(|line| line.trim_start_matches('é').to_owned());
    assert_eq!(Vec::from_iter(ends), ["Newer: fox", " (3): owl", " (2): owl", ": owl"]);
}

#[test]
fn without_room_nothing_is_kept_and_the_save_is_left_some() {
    let browser = Browser::new();
    let mut classroom = browser.tab();
    browser.leave_room(100_300);
    let lists = ["A", "B", "C"].map(|title| made(title, "owl fox"));
    assert_eq!(classroom.add_own(&lists, NOW), Err(Full));
    assert!(shelf(&classroom).is_empty() && browser.keys().is_empty());
    assert_eq!(classroom.add_own(&lists[..1], NOW), Ok(()));
}

#[test]
fn a_damaged_record_harms_no_other_and_a_later_releases_fields_stay() {
    let (mut browser, [a, b]) = (Browser::new(), ["A", "B"].map(|title| made(title, "owl fox")));
    browser.tab().add_own(&[a.clone(), b.clone()], NOW).unwrap();
    let [key_a, key_b] = [&a, &b].map(|list| format!("list.{}", list.edition().list));
    let mut record = browser.get(&key_b).unwrap();
    record["colour"] = "red".into();
    browser.set(&key_b, &record).unwrap();
    browser.set(&key_a, &serde_json::json!({ "editions": 7 })).unwrap();

    browser.tab().add_own(&[edited(&b, "owl fox hen")], NOW).unwrap();
    assert_eq!(shelf(&browser.tab()), ["B: owl fox hen"]);
    assert_eq!(browser.get(&key_b).unwrap()["colour"], "red");
    browser.tab().add_linked(&a, NOW).unwrap();
    assert_eq!(shelf(&browser.tab()).len(), 2);
}

#[test]
fn a_split_list_keeps_every_word_in_order_and_each_link_is_short() {
    let list = made("All", &Level::Medium.words()[..1000].join(" "));
    let link = |list: &List| Puzzle::List(list.clone()).link(SITE);
    let name = |name: &str, number, total| format!("{name} {number}/{total}");
    let parts = split(&list, (Id::new(1), NOW), link, name);
    assert_eq!(parts.iter().flat_map(List::entries).cloned().collect::<Vec<_>>(), list.entries());
    assert_eq!(parts[1].title(), format!("All 2/{}", parts.len()));
    assert!(parts.len() < 5 && parts.iter().all(|it| link(it).len() <= LONG_LINK));
    assert_eq!(with_lists(&Vec::from_iter(&parts)).shelf().len(), parts.len());
}
