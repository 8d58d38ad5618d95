use std::collections::BTreeSet;

use super::support::*;
use crate::play::Shuffle;
use crate::play::links::Visit;
use crate::play::save::Keeper;
use crate::play::word::WordHost;
use crate::rules::link::Puzzle;
use crate::rules::word::Level;

fn unplayed(word: &str) -> Visit {
    Visit::new(&word_puzzle(word), Shuffle::Random(0))
}

/// Opens a word's link, and misses so many times.
fn visit(keeper: &mut Keeper<Shared>, word: &str, misses: usize) {
    keeper.change(&mut unplayed(word), |visit| {
        miss(visit, misses);
        assert!(visit.play(letter('ф'), DAY).is_err());
    });
}

fn is_remembered(keeper: &mut Keeper<Shared>, word: &str) -> bool {
    keeper.open(&unplayed(word)).has_begun()
}

#[test]
fn a_list_is_played_through_and_its_misses_offered_again_with_nothing_else_touched() {
    let (slot, _) = holding(Storage::default());
    let list = list_of(&["one", "two", "three", "four"]);
    let (mut visit, mut seen) = (unplayed("other"), BTreeSet::new());
    for turn in 0..4 {
        visit = Visit::new(&Puzzle::List(list.clone()), Shuffle::Random(turn));
        Keeper::new(slot.clone()).change(&mut visit, |visit| {
            visit.go_on(&list, Shuffle::Random(0));
            if secret_at(visit) == "two" { miss(visit, 5) } else { win(visit) }
        });
        seen.insert(secret_at(&visit));
    }
    assert_eq!(seen.len(), 4);
    let summary = crate::text::list::run_summary(visit.run(), &list);
    assert_eq!(summary, "You found 3 of 4 words. Missed: two.");
    visit.go_on(&list, Shuffle::Random(0));
    assert_eq!((secret_at(&visit).as_str(), visit.run().total()), ("two", 1));
    let keys = Vec::from_iter(slot.json().as_object().unwrap().keys().cloned());
    assert_eq!(keys, ["app", "version", "links"]);
}

#[test]
fn a_link_takes_no_place_until_it_is_played() {
    let (slot, mut keeper) = holding(Storage::default());
    visit(&mut keeper, "zesty", 1);
    let before = slot.json();
    Level::Easy.words()[..30].iter().for_each(|word| visit(&mut keeper, word, 0));
    assert_eq!(slot.json(), before);
}

#[test]
fn the_least_recently_played_link_is_forgotten_first() {
    let ((_, mut keeper), words) = (holding(Storage::default()), Level::Easy.words());
    words[..24].iter().for_each(|word| visit(&mut keeper, word, 1));
    visit(&mut keeper, words[0], 2);
    visit(&mut keeper, words[24], 1);
    assert_eq!(
        [0, 1, 2, 24].map(|at| is_remembered(&mut keeper, words[at])),
        [true, false, true, true]
    );
}

#[test]
fn a_flood_of_finished_links_does_not_push_out_an_unfinished_one() {
    let (_, mut keeper) = holding(Storage::default());
    visit(&mut keeper, "zesty", 1);
    Level::Easy.words()[..100].iter().for_each(|word| visit(&mut keeper, word, 8));
    assert!(is_remembered(&mut keeper, "zesty"));
    assert!(keeper.to_text().len() < 6000);
}

#[test]
fn more_tabs_than_remembered_links_each_keep_theirs_and_leave_the_save_at_rest() {
    let slot = Shared::default();
    let open = |word: &&str| (Keeper::new(slot.clone()), unplayed(word));
    let mut tabs = Vec::from_iter(Level::Easy.words()[..25].iter().map(open));
    for (tab, visit) in &mut tabs {
        tab.play(visit, |visit| miss(visit, 1)).unwrap();
    }
    let save = slot.json();
    for (tab, visit) in &mut tabs {
        assert_eq!(tab.play(visit, |visit| visit.round().unwrap().turns()), Ok(1));
    }
    assert_eq!(slot.json(), save);
}
