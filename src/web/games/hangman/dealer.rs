//! Deals Hangman's rounds from a category that may still be on its way.

use leptos::prelude::*;

use crate::play::hangman::Hangman;
use crate::play::word::WordHost;
use crate::rules::word::{Category, lines};
use crate::text::{self, say, sentences};
use crate::web::browser::random;
use crate::web::games::shared::Phase;
use crate::web::games::word::WordGame;
use crate::web::lasting::Lasting;
use crate::web::state::{Load, Saved, Shell, advice};

#[derive(Clone, Copy)]
pub struct Dealer {
    pub game: WordGame,
    pub category: Lasting<Memo<Category>>,
    saved: Saved<Hangman>,
    /// Play has been pressed, and waits for the category.
    is_waiting: RwSignal<bool>,
}

impl Dealer {
    pub fn new() -> Self {
        let Shell { store, downloads, words, .. } = Shell::get();
        let saved = store.open(Hangman::of(words));
        let category = Lasting(Memo::new(move |_| saved.read().category()));
        let entries =
            move || downloads.get(words, &category.get().file()).ready().unwrap_or_default().into();
        let game = WordGame::new(saved).with_entries(Signal::derive(entries));
        let dealer = Self { game, category, saved, is_waiting: RwSignal::new(false) };
        Effect::new(move || dealer.fetch());
        Effect::new(move || {
            if dealer.is_waiting.get() {
                let entries = dealer.entries();
                untrack(|| dealer.deal_from(entries));
            }
        });
        dealer
    }

    pub fn entries(self) -> Load<&'static str> {
        let Shell { downloads, words, .. } = self.game.scene.shell;
        downloads.get(words, &self.category.get().file())
    }

    pub fn fetch(self) {
        let Shell { downloads, words, .. } = self.game.scene.shell;
        downloads.fetch_words(words, &self.category.get().file());
    }

    pub fn choose(self, category: Category) {
        self.change(|hangman| hangman.choose_category(category));
    }

    /// Puts a finished round away, to show the categories.
    pub fn clear(self) {
        self.change(Hangman::clear);
    }

    /// Starts a round, now or once the category is here.
    pub fn play(self) {
        self.fetch();
        self.is_waiting.set(true);
        self.deal_from(self.entries());
    }

    /// Plays a letter. One typed before the word can be shown only asks for a round.
    pub fn guess(self, typed: char) {
        match self.entries() {
            Load::Pending | Load::Failed(_) if self.game.scene.is(Phase::Idle) => self.play(),
            _ => self.game.guess_or_deal(typed, &|| self.play()),
        }
    }

    /// Stops the round and starts another, saying what the last word was.
    pub fn restart(self) {
        let game = self.game;
        game.stop(move || {
            let parting =
                game.round.get().map(|round| text::word::facts(&round, game.streak.get(), None));
            self.play();
            if game.scene.is(Phase::Open) {
                game.scene
                    .remark(sentences(&[parting.unwrap_or_default(), say!(hangman.new_word)]));
            }
        });
    }

    fn deal_from(self, entries: Load<&'static str>) {
        let (chosen, scene) = (self.category.get(), self.game.scene);
        let category = text::word::category(chosen);
        match entries {
            Load::Pending => scene.remark(say!(hangman.category_loading, category)),
            Load::Ready(entries) => {
                self.change(|hangman| hangman.deal(chosen, &lines(entries), random::shuffle()));
            }
            Load::Failed(fault) => {
                self.is_waiting.set(false);
                scene.remark(sentences(&[say!(hangman.category_failed, category), advice(fault)]));
            }
        }
    }

    fn change(self, change: impl FnOnce(&mut Hangman)) {
        self.is_waiting.set(false);
        self.game.scene.clear_remark();
        self.saved.change(change);
    }
}
