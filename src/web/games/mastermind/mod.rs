//! Mastermind, in the role that the player last chose.

mod adviser;
mod breaker;
mod breaker_game;
mod clue_entry;
mod history;
mod maker;
mod maker_game;
mod notepad;
mod options;
mod peg_entry;
mod peg_input;
mod pegs;
mod result;

use leptos::prelude::*;

pub(super) use self::breaker::{BreakerBoard, PlayAndShare};
pub(super) use self::breaker_game::BreakerGame;
pub use self::history::{History, PegRow};
use self::maker::MakerBoard;
pub(super) use self::notepad::Notepad;
use self::options::Options;
pub(super) use self::peg_entry::PegEntry;
pub(super) use self::peg_input::{BACKSPACE, Palette, Slots, on_peg_key};
pub use self::pegs::{Marks, Pegs};
use super::shared::Score;
use crate::play::mastermind::Breaker;
use crate::play::settings::Setting;
use crate::web::browser::random;
use crate::web::lasting::Lasting;
use crate::web::state::Shell;

#[component]
pub fn MastermindPage() -> impl IntoView {
    let is_maker = Shell::get().store.open(Setting::MAKER);
    // The options stay unfolded across a change of role.
    let is_unfolded = Lasting(RwSignal::new(false));
    view! {
        <Show when=move || !is_maker.read().is_on>
            <OwnCodes is_unfolded />
        </Show>
        <Show when=move || is_maker.read().is_on>
            <MakerBoard is_unfolded />
        </Show>
    }
}

/// The player breaks the computer's codes, for a score.
#[component]
fn OwnCodes(is_unfolded: Lasting<RwSignal<bool>>) -> impl IntoView {
    let saved = Shell::get().store.open(Breaker::default());
    let game =
        BreakerGame::new(saved, move || saved.change(|breaker| breaker.deal(random::shuffle())));
    let standing = view! { <Score streak=game.streak /> }.into_any();
    let choices = view! { <Options scene=game.scene is_unfolded /> }.into_any();
    view! {
        <BreakerBoard game standing size=move || saved.read().length() choices>
            <PlayAndShare game />
        </BreakerBoard>
    }
}
