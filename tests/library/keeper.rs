use std::cell::RefCell;
use std::rc::Rc;

use crate::play::WordTable::{Decrypt, Linked};
use crate::play::{Keeper, Shelf, ShelfError, Shuffle, Trouble};
use crate::rules::word::Level;

use super::support::*;

#[derive(Default)]
struct Storage {
    save: Option<Vec<u8>>,
    aside: Vec<Vec<u8>>,
    unreadable: bool,
    full: bool,
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Storage>>);

impl Shelf for Shared {
    fn read(&mut self) -> Result<Option<Vec<u8>>, ShelfError> {
        let storage = self.0.borrow();
        if storage.unreadable { Err(ShelfError) } else { Ok(storage.save.clone()) }
    }

    fn write(&mut self, save: &str) -> Result<(), ShelfError> {
        let mut storage = self.0.borrow_mut();
        (!storage.full).then(|| storage.save = Some(save.into())).ok_or(ShelfError)
    }

    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), ShelfError> {
        let mut storage = self.0.borrow_mut();
        (!storage.full).then(|| storage.aside.push(unreadable.into())).ok_or(ShelfError)
    }
}

fn holding(storage: Storage) -> (Shared, Keeper<Shared>) {
    let shelf = Shared(Rc::new(storage.into()));
    (shelf.clone(), Keeper::new(shelf))
}

/// Wins a round, and returns the score and whatever the player is told.
fn play(keeper: &mut Keeper<Shared>) -> (u32, Option<Trouble>) {
    keeper.change(|progress| progress.deal_decrypt(Shuffle::Random(0)));
    keeper.change(|progress| win(progress, Decrypt));
    (keeper.decrypt_streak().current, keeper.take_trouble())
}

#[test]
fn two_tabs_add_to_one_score() {
    let (shelf, mut one) = holding(Storage::default());
    let mut two = Keeper::new(shelf);
    assert_eq!([play(&mut one), play(&mut two), play(&mut one)], [(1, None), (2, None), (3, None)]);
    two.refresh();
    assert_eq!(two.decrypt_streak().current, 3);
}

#[test]
fn more_tabs_than_remembered_links_each_keep_theirs_and_leave_the_save_at_rest() {
    let shelf = Shared::default();
    let mut tabs = Vec::new();
    for puzzle in Level::Easy.words()[..25].iter().map(|word| word_puzzle(word)) {
        let mut tab = Keeper::new(shelf.clone());
        tab.change(|progress| progress.open_link(&puzzle, Shuffle::Random(0)));
        tabs.push((tab, Linked(puzzle.id())));
    }
    for (tab, table) in &mut tabs {
        tab.change(|progress| miss(progress, *table, 1));
    }
    let save = shelf.0.borrow().save.clone();
    for (tab, table) in &mut tabs {
        assert_eq!(tab.change(|progress| progress.word_round(*table).unwrap().turns()), 1);
    }
    assert_eq!(shelf.0.borrow().save, save);
}

#[test]
fn a_blocked_shelf_is_reported_once_and_play_goes_on() {
    let (shelf, mut keeper) = holding(Storage { unreadable: true, ..Storage::default() });
    assert_eq!([play(&mut keeper), play(&mut keeper)], [(1, Some(Trouble::NotSaving)), (2, None)]);
    assert_eq!(shelf.0.borrow().save, None);
}

#[test]
fn what_a_full_shelf_refused_is_saved_once_there_is_room() {
    let (shelf, mut keeper) = holding(Storage::default());
    play(&mut keeper);
    shelf.0.borrow_mut().full = true;
    assert_eq!(play(&mut keeper), (2, Some(Trouble::NotSaving)));
    assert!(keeper.has_unsaved_changes());
    shelf.0.borrow_mut().full = false;
    assert_eq!(play(&mut keeper), (3, None));
    assert_eq!(Keeper::new(shelf).decrypt_streak().current, 3);
}

#[test]
fn an_unreadable_save_is_kept_aside_before_a_new_one_begins() {
    let (shelf, mut keeper) = holding(Storage { save: Some("{bad".into()), ..Storage::default() });
    assert_eq!(play(&mut keeper), (1, Some(Trouble::SetAside)));
    assert_eq!(play(&mut Keeper::new(shelf.clone())), (2, None));
    assert_eq!(shelf.0.borrow().aside, [b"{bad"]);
}

#[test]
fn a_save_that_cannot_be_set_aside_or_is_newer_is_never_written_over() {
    for (save, trouble) in
        [("{bad", Trouble::NotSaving), (r#"{"app":"decrypt","version":2}"#, Trouble::Newer)]
    {
        let (shelf, mut keeper) =
            holding(Storage { save: Some(save.into()), full: true, ..Storage::default() });
        shelf.0.borrow_mut().full = false;
        assert_eq!([play(&mut keeper), play(&mut keeper)], [(1, Some(trouble)), (2, None)]);
        assert_eq!(shelf.0.borrow().save, Some(save.into()));
    }
}
