//! Deals Hangman's rounds from a category that may still be on its way.

use crate::play::Progress;
use crate::rules::word::{Category, lines};
use leptos::prelude::*;

use super::{Load, Phase, WordGame, advice};
use crate::web::browser::random;

#[derive(Clone, Copy)]
pub struct Dealer {
    game: WordGame,
    category: Memo<Category>,
    /// Play has been pressed, and waits for the category.
    is_waiting: RwSignal<bool>,
}

impl Dealer {
    pub fn new(game: WordGame) -> Self {
        let category = Memo::new(move |_| game.app.store.read().category());
        let dealer = Self { game, category, is_waiting: RwSignal::new(false) };
        Effect::new(move || {
            let _changed = category.get();
            dealer.is_waiting.set(false);
            untrack(|| dealer.fetch());
        });
        Effect::new(move || {
            if dealer.is_waiting.get() {
                let entries = dealer.entries();
                untrack(|| dealer.deal_from(entries));
            }
        });
        dealer
    }

    pub fn entries(self) -> Load<&'static str> {
        self.game.app.texts.get(&self.game.category_file())
    }

    pub fn fetch(self) {
        self.game.app.texts.fetch(self.game.category_file());
    }

    /// Starts a round, now or once the category is here.
    pub fn play(self) {
        self.fetch();
        self.is_waiting.set(true);
        self.deal_from(self.entries());
    }

    /// Plays a letter. One typed before the word can be shown only asks for a round.
    pub fn guess(self, typed: char) {
        match self.entries().ready() {
            None if self.game.turn.is(Phase::Idle) => self.play(),
            entries => self.game.guess(&typed.to_string(), &self.deal(entries.unwrap_or_default())),
        }
    }

    fn deal_from(self, entries: Load<&'static str>) {
        let (name, remark) = (self.category.get().name(), self.game.turn.remark);
        match entries {
            Load::Pending => return remark.set(format!("{name}: loading…")),
            Load::Ready(entries) => self.game.change(self.deal(entries)),
            Load::Failed(fault) => {
                remark.set(format!("{name} could not be loaded. {}", advice(fault)));
            }
        }
        self.is_waiting.set(false);
    }

    fn deal(self, entries: &'static str) -> impl Fn(&mut Progress) {
        let category = self.category.get();
        move |progress| progress.deal_hangman(category, &lines(entries), random::shuffle())
    }
}
