//! One table of Mastermind, with the player breaking the code.

use crate::rules::mastermind::{Colour, Move, Round};
use crate::play::{CodeTable, Progress, Stop, Streak};
use crate::web::routes::Route;
use crate::text::{self as say, code as said};
use leptos::prelude::*;

use super::{App, Message, PegEntry, Phase, Turn};
use crate::web::browser::keys::Key;
use crate::web::browser::random;

#[derive(Clone, Copy)]
pub struct CodeGame {
    pub app: App,
    pub table: CodeTable,
    pub round: Memo<Option<Round>>,
    pub turn: Turn,
    pub entry: PegEntry,
}

impl CodeGame {
    pub fn new(table: CodeTable) -> Self {
        let app = App::get();
        let round = Memo::new(move |_| app.store.read().code_round(table).cloned());
        let turn =
            Turn::new(Signal::derive(move || Phase::of(round.read().as_ref().map(Round::outcome))));
        // Another tab's move outdates a remark too.
        Effect::watch(move || round.get(), move |_, _, _| turn.hush(), false);
        Self { app, table, round, turn, entry: PegEntry::new(turn) }
    }

    /// Acts on a key, physical or on screen. On an idle table a colour starts a round.
    pub fn press(self, key: Key) {
        match (self.turn.phase.get(), key) {
            (Phase::Open, Key::Enter) => self.guess(),
            (_, Key::Enter) if self.turn.may_go_on() => self.play(),
            (Phase::Over, _) => {}
            (Phase::Idle, Key::Character(typed)) if Colour::new(typed).is_some() => {
                self.play();
                self.entry.press(key);
            }
            _ => self.entry.press(key),
        }
    }

    /// Starts a round; from a linked one, it leads to the player's own game.
    pub fn play(self) {
        self.entry.clear();
        match self.table {
            CodeTable::Mastermind => self.change(|progress| progress.deal_code(random::shuffle())),
            CodeTable::Linked(_) => self.app.router.go_to(Route::Mastermind),
        }
    }

    pub fn change(self, change: impl FnMut(&mut Progress)) {
        self.turn.hush();
        self.app.store.change(change);
    }

    pub fn hint(self) {
        self.change(|progress| _ = progress.play_code(self.table, Move::Hint));
    }

    /// Stops the round, asking first if that is a loss. An untouched link is simply left.
    pub fn stop(self) {
        let stop = self.app.store.read().code_stop(self.table);
        if stop == Stop::Untouched {
            return self.play();
        }
        self.app.prompts.confirm(say::before_stopping(stop), "Give up", move || {
            self.change(|progress| progress.stop_code(self.table));
            self.entry.clear();
            self.feel();
        });
    }

    pub fn streak(self) -> Option<Streak> {
        self.app.store.read().code_streak(self.table)
    }

    /// What the last move did.
    pub fn message(self, round: Option<&Round>) -> Message {
        let Some(round) = round else { return Message::shown(said::INVITATION) };
        if round.outcome().is_some() {
            let spoken = said::result(round, self.streak());
            return Message { spoken, ..Message::default() };
        }
        let clue = round.rows().last().map(|row| said::clue(row.clue) + ".");
        let news = round.hint().map(said::hint).or(clue);
        Message {
            shown: news.unwrap_or_else(|| said::INVITATION.into()),
            spoken: said::rows_left(round),
        }
    }

    fn guess(self) {
        let Some(guess) = self.entry.code() else { return };
        let aid = self.app.store.read().settings.aid;
        let against = self.round.read().as_ref().and_then(|round| round.objection_to(guess));
        // Any change to the row clears the remark, so one that still stands has been seen.
        match against.filter(|_| aid).map(said::contradiction) {
            Some(warning) if warning != self.turn.remark.get() => self.turn.remark.set(warning),
            _ => {
                self.change(|progress| _ = progress.play_code(self.table, Move::Guess(guess)));
                self.entry.clear();
                self.feel();
            }
        }
    }

    fn feel(self) {
        if let Some(round) = &*self.round.read() {
            let scored = round.rows().last().is_some_and(|row| row.clue.black + row.clue.white > 0);
            self.app.sound.mark(scored, round.outcome());
            if round.outcome().is_some() {
                self.turn.pause();
            }
        }
    }
}
