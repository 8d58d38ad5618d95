//! What the word games and Mastermind have in common on screen.

use crate::rules::Outcome;
use leptos::prelude::*;

use super::{Pause, TO_BE_SEEN};

/// Where a game stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// No round is laid out.
    Idle,
    /// A round is waiting for a move.
    Open,
    /// The round has its result.
    Over,
}

impl Phase {
    /// The phase of a table, from the outcome of its round if it has one.
    pub fn of(round: Option<Option<Outcome>>) -> Self {
        match round {
            None => Self::Idle,
            Some(None) => Self::Open,
            Some(Some(_)) => Self::Over,
        }
    }

    pub fn name(self) -> &'static str {
        ["idle", "open", "over"][self as usize]
    }
}

/// What the last move did.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Message {
    /// For everyone.
    pub shown: String,
    /// What the board shows, for a screen reader alone.
    pub spoken: String,
}

impl Message {
    pub fn shown(text: impl Into<String>) -> Self {
        Self { shown: text.into(), spoken: String::new() }
    }
}

/// The passing state of a game's page, which is not saved.
#[derive(Clone, Copy)]
pub struct Turn {
    pub phase: Memo<Phase>,
    /// Said in place of the round's own message until the next move; often empty.
    pub remark: RwSignal<String>,
    /// A result has only just appeared, and nothing may replace it yet.
    new_result: Pause,
}

impl Turn {
    pub fn new(phase: Signal<Phase>) -> Self {
        Self {
            phase: Memo::new(move |_| phase.get()),
            remark: RwSignal::default(),
            new_result: Pause::new(),
        }
    }

    pub fn is(self, phase: Phase) -> bool {
        self.phase.get() == phase
    }

    /// The remark if there is one, else the round's own message.
    pub fn message(self, own: Message) -> Message {
        let remark = self.remark.get();
        if remark.is_empty() { own } else { Message::shown(remark) }
    }

    pub fn hush(self) {
        self.remark.set(String::new());
    }

    /// Holds a new result on screen against the tail of fast typing or tapping.
    pub fn pause(self) {
        self.new_result.start(TO_BE_SEEN);
    }

    pub fn is_paused(self) -> bool {
        self.new_result.is_on()
    }

    /// Whether Play may start a round now.
    pub fn may_go_on(self) -> bool {
        !self.is(Phase::Open) && !self.is_paused()
    }
}
