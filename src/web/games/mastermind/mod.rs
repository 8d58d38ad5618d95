//! Mastermind, in the role that the player last chose.

mod breaker;
mod breaker_game;
mod maker;
mod maker_game;
mod options;
mod peg_entry;
mod peg_input;
mod pegs;

pub(super) use self::breaker::BreakerBoard;
pub(super) use self::breaker_game::BreakerGame;
use self::maker::MakerBoard;
use self::options::{BoardOptions, RolePicker};
pub use self::pegs::{PegRow, Pegs};
use crate::play::mastermind::Breaker;
use crate::play::settings::Setting;
use crate::web::browser::random;
use crate::web::prelude::*;
use crate::web::state::Shell;

#[component]
pub fn MastermindPage() -> impl IntoView {
    let is_maker = Shell::get().store.open(Setting::MAKER);
    view! {
        <Show when=move || !is_maker.read().is_on>
            <OwnCodes />
        </Show>
        <Show when=move || is_maker.read().is_on>
            <MakerBoard />
        </Show>
    }
}

/// The player breaks the computer's codes, for a score.
#[component]
fn OwnCodes() -> impl IntoView {
    let saved = Shell::get().store.open(Breaker::default());
    let game =
        BreakerGame::new(saved, move || saved.change(|breaker| breaker.deal(random::shuffle())));
    view! {
        <BreakerBoard game size=move || saved.read().board()>
            <RolePicker />
            <BoardOptions saved scene=game.scene />
        </BreakerBoard>
    }
}
