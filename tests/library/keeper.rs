use super::support::*;
use crate::play::Shuffle;
use crate::play::decrypt::Decrypt;
use crate::play::save::{Keeper, Stale, Trouble};
use crate::play::settings::Setting;

fn score(keeper: &Keeper<Shared>) -> u32 {
    keeper.part::<Decrypt>().unwrap().record().streak.current
}

/// Wins a round, and returns the score and whatever the player is told.
fn play(keeper: &mut Keeper<Shared>) -> (u32, Option<Trouble>) {
    let mut game = Decrypt::default();
    keeper.change(&mut game, |game| game.deal(Shuffle::Random(0)));
    keeper.play(&mut game, win).unwrap();
    (score(keeper), keeper.take_trouble())
}

#[test]
fn two_tabs_add_to_one_score() {
    let (slot, mut one) = holding(Storage::default());
    let mut two = Keeper::new(slot);
    assert_eq!([play(&mut one), play(&mut two), play(&mut one)], [(1, None), (2, None), (3, None)]);
    two.refresh();
    assert_eq!(score(&two), 3);
}

#[test]
fn a_move_is_played_only_on_what_the_player_saw() {
    let (slot, mut one) = holding(Storage::default());
    let (mut two, mut shown) = (Keeper::new(slot), Decrypt::default());
    one.change(&mut shown, |game| game.deal(Shuffle::Random(0)));
    two.change(&mut { Setting::MUSIC }, Setting::toggle);
    assert_eq!(one.play(&mut shown, |game| miss(game, 1)), Ok(()));
    play(&mut two);
    assert_eq!(one.play(&mut shown, |_| unreachable!()), Err::<(), _>(Stale));
    assert_eq!(shown.record().streak.current, 1);
}

#[test]
fn a_blocked_slot_is_reported_once_and_play_goes_on() {
    let (slot, mut keeper) = holding(Storage { unreadable: true, ..Storage::default() });
    assert_eq!([play(&mut keeper), play(&mut keeper)], [(1, Some(Trouble::NotSaving)), (2, None)]);
    assert_eq!(slot.0.borrow().save, None);
}

#[test]
fn what_a_full_slot_refused_is_saved_once_there_is_room() {
    let (slot, mut keeper) = holding(Storage::default());
    play(&mut keeper);
    slot.0.borrow_mut().full = true;
    assert_eq!(play(&mut keeper), (2, Some(Trouble::NotSaving)));
    assert!(keeper.has_unsaved_changes());
    slot.0.borrow_mut().full = false;
    assert_eq!(play(&mut keeper), (3, None));
    assert_eq!(score(&Keeper::new(slot)), 3);
}

#[test]
fn an_unreadable_save_is_kept_aside_before_a_new_one_begins() {
    let (slot, mut keeper) = holding(Storage { save: Some("{bad".into()), ..Storage::default() });
    assert_eq!(play(&mut keeper), (1, Some(Trouble::SetAside)));
    assert_eq!(play(&mut Keeper::new(slot.clone())), (2, None));
    assert_eq!(slot.0.borrow().aside, [b"{bad"]);
}

#[test]
fn a_save_that_cannot_be_set_aside_or_is_newer_is_never_written_over() {
    for (save, trouble) in
        [("{bad", Trouble::NotSaving), (r#"{"app":"decrypt","version":9}"#, Trouble::Newer)]
    {
        let (slot, mut keeper) =
            holding(Storage { save: Some(save.into()), full: true, ..Storage::default() });
        slot.0.borrow_mut().full = false;
        assert_eq!([play(&mut keeper), play(&mut keeper)], [(1, Some(trouble)), (2, None)]);
        assert_eq!(slot.0.borrow().save, Some(save.into()));
    }
}
