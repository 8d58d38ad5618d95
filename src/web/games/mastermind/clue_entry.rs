//! The clue that the player is giving to one of the computer's guesses.

use leptos::prelude::*;

use crate::rules::mastermind::{Board, Clue};
use crate::text::say;
use crate::web::games::shared::Scene;
use crate::web::lasting::Lasting;
use crate::web::ui::Toggle;

/// The two kinds of peg in a clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Black,
    White,
}

#[derive(Clone, Copy)]
pub struct ClueEntry {
    /// The clue, and the shade that was set last. Typed digits take turns.
    entered: Lasting<RwSignal<(Clue, Option<Shade>)>>,
    board: Lasting<Memo<Board>>,
    scene: Scene,
}

impl ClueEntry {
    pub fn new(scene: Scene, board: Lasting<Memo<Board>>) -> Self {
        Self { entered: Lasting(RwSignal::default()), board, scene }
    }

    pub fn clue(self) -> Clue {
        self.entered.get().0
    }

    pub fn is_touched(self) -> bool {
        self.entered.get().1.is_some()
    }

    pub fn start_from(self, clue: Clue) {
        self.entered.set((clue, None));
        self.scene.clear_remark();
    }

    pub fn type_digit(self, typed: char) {
        let shade =
            if self.entered.get().1 == Some(Shade::Black) { Shade::White } else { Shade::Black };
        let pegs = self.board.get().pegs();
        match typed.to_digit(u32::from(pegs) + 1) {
            Some(count) => self.set(shade, count as u8),
            None => self.scene.remark(say!(mastermind.clue_format, pegs)),
        }
    }

    fn count(self, shade: Shade) -> u8 {
        if shade == Shade::Black { self.clue().black } else { self.clue().white }
    }

    fn set(self, shade: Shade, count: u8) {
        let mut clue = self.clue();
        *if shade == Shade::Black { &mut clue.black } else { &mut clue.white } = count;
        self.entered.set((clue, Some(shade)));
        self.scene.clear_remark();
    }
}

/// The choice of how many black pegs, or white ones, a guess has earned.
#[component]
pub fn PegCount(entry: ClueEntry, shade: Shade) -> impl IntoView {
    let (name, meaning) = match shade {
        Shade::Black => (say!(mastermind.black), say!(mastermind.in_place)),
        Shade::White => (say!(mastermind.white), say!(mastermind.misplaced)),
    };
    let choice = move |count: u8| {
        let spoken = match shade {
            Shade::Black => say!(mastermind.black_pegs, count),
            Shade::White => say!(mastermind.white_pegs, count),
        };
        view! {
            <Toggle
                pressed=move || entry.count(shade) == count
                on_press=move || entry.set(shade, count)
            >
                <span aria-hidden="true">{count.to_string()}</span>
                <span class="unseen">{spoken}</span>
            </Toggle>
        }
    };
    view! {
        <div class="choices peg-count">
            <span>{name}<small>{meaning}</small></span>
            {move || (0..=entry.board.get().pegs()).map(choice).collect_view().into_any()}
        </div>
    }
}
