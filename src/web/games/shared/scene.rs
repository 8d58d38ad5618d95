//! The passing state of a game's page, which is not saved.

use leptos::prelude::*;

use crate::rules::Outcome;
use crate::web::lasting::Lasting;
use crate::web::state::{Pause, Shell, TO_BE_SEEN};
use crate::web::ui::Message;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No round is laid out.
    Idle,
    /// A round is waiting for a move.
    Open,
    /// The round has its result.
    Over,
}

impl Phase {
    /// The phase of a game, from the outcome of its round if it has one.
    pub fn of(round: Option<Option<Outcome>>) -> Self {
        match round {
            None => Self::Idle,
            Some(None) => Self::Open,
            Some(Some(_)) => Self::Over,
        }
    }

    pub fn key(self) -> &'static str {
        ["idle", "open", "over"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Scene {
    pub shell: Shell,
    phase: Lasting<Memo<Phase>>,
    /// Said in place of the round's own message until the next move; often empty.
    remark: Lasting<RwSignal<String>>,
    /// A result has only just appeared, and nothing may replace it yet.
    new_result: Pause,
}

impl Scene {
    pub fn new(phase: impl Fn() -> Phase + Send + Sync + 'static) -> Self {
        let (shell, phase) = (Shell::get(), Lasting(Memo::new(move |_| phase())));
        shell.router.hold_updates_while(move || phase.get() == Phase::Open);
        Self { shell, phase, remark: Lasting::default(), new_result: Pause::new() }
    }

    pub fn phase(self) -> Phase {
        self.phase.get()
    }

    pub fn is(self, phase: Phase) -> bool {
        self.phase() == phase
    }

    /// The remark if there is one, else the round's own message.
    pub fn message(self, own: Message) -> Message {
        let remark = self.remark.get();
        if remark.is_empty() { own } else { Message::shown(remark) }
    }

    pub fn remark(self, text: String) {
        self.remark.set(text);
    }

    pub fn clear_remark(self) {
        self.remark(String::new());
    }

    /// Sounds a move, and holds a new result on screen against the tail of fast typing or tapping.
    pub fn acknowledge(self, is_good: bool, outcome: Option<Outcome>) {
        self.shell.sound.play_effect(is_good, outcome);
        if outcome.is_some() {
            self.new_result.start(TO_BE_SEEN);
        }
    }

    pub fn is_holding_result(self) -> bool {
        self.new_result.is_on()
    }

    /// Whether Play may start a round now.
    pub fn may_go_on(self) -> bool {
        !self.is(Phase::Open) && !self.is_holding_result()
    }
}
