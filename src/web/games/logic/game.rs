//! The state of the puzzles' page.

use leptos::prelude::*;

use crate::play::logic::{Logic, Pick, Solving};
use crate::play::mastermind::Breaker;
use crate::rules::mastermind::Board;
use crate::text::say;
use crate::web::browser::keys::Key;
use crate::web::browser::{clock, random, tasks};
use crate::web::games::mastermind::{Notepad, PegEntry};
use crate::web::games::shared::{Phase, Scene};
use crate::web::state::{Saved, Shell};

#[derive(Clone, Copy)]
pub struct LogicGame {
    pub scene: Scene,
    pub entry: PegEntry,
    pub saved: Saved<Logic>,
}

impl LogicGame {
    pub fn new() -> Self {
        let store = Shell::get().store;
        let (saved, choices) = (store.open(Logic::default()), store.open(Breaker::default()));
        let own_board = move || choices.read().board();
        tasks::on_arrival(move || {
            let board = own_board();
            saved.change(|logic| logic.open(clock::today(), board));
        });
        let scene = Scene::new(move || Phase::of(saved.read().solving().map(Solving::outcome)));
        let riddle = Memo::new(move |_| saved.read().solving().map(|it| it.riddle().clone()));
        let board = move || match (&*riddle.read(), saved.read().pick()) {
            (Some(riddle), _) => riddle.board,
            (None, Pick::Daily) => Board::CLASSIC,
            (None, Pick::Graded(_)) => own_board(),
        };
        let entry = PegEntry::new(scene, board).with(Notepad::new(
            scene,
            move || saved.read().solving().map(Solving::notes).unwrap_or_default(),
            move |notes| saved.change(|game| game.take_notes(notes)),
        ));
        let game = Self { scene, entry, saved };
        Effect::watch(
            move || riddle.track(),
            move |_, _, _| {
                entry.clear();
                scene.clear_remark();
            },
            false,
        );
        Effect::new(move || {
            if saved.read().solving().is_none() {
                untrack(|| game.make_puzzle(own_board()));
            }
        });
        game
    }

    /// Acts on a key, physical or on screen.
    pub fn press(self, key: Key) {
        match (self.scene.phase(), key) {
            (Phase::Open, Key::Enter) => self.answer(),
            (Phase::Open, _) => self.entry.press(key),
            (Phase::Over, Key::Enter) if self.scene.may_go_on() => {
                self.saved.change(|logic| logic.go_on(clock::today()));
            }
            _ => {}
        }
    }

    pub fn choose(self, pick: Pick) {
        if !self.scene.is_holding_result() {
            self.saved.change(|logic| logic.choose(pick, clock::today()));
        }
    }

    pub fn give_up(self) {
        let give_up = move || self.end_move(&mut Logic::give_up);
        self.scene.shell.prompts.confirm(Some(say!(game.ask_final)), say!(game.give_up), give_up);
    }

    fn answer(self) {
        if let Some(code) = self.entry.code() {
            self.end_move(&mut |logic| logic.answer(code));
        }
    }

    fn end_move(self, play: &mut dyn FnMut(&mut Logic)) {
        self.saved.change(play);
        self.entry.clear();
        self.scene.clear_remark();
        let outcome = self.saved.read().solving().and_then(Solving::outcome);
        self.scene.acknowledge(false, outcome);
    }

    fn make_puzzle(self, board: Board) {
        // A reset in another tab takes the date too.
        self.saved.change(|logic| logic.choose(logic.pick(), clock::today()));
        let wanted = self.saved.read().clone();
        let Some(order) = wanted.order(board, random::shuffle()) else { return };
        tasks::spawn(async move {
            let riddle = tasks::gather(order.drafts()).await.pop();
            // The player may have left, or picked another, while it was made.
            if let Some(riddle) = riddle
                && self.entry.board.try_get_untracked().is_some()
                && *self.saved.read() == wanted
            {
                self.saved.change(|logic| logic.lay_out(riddle.clone()));
            }
        });
    }
}
