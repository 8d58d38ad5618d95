//! One table of a word game, as every word page plays it.

use crate::play::{Progress, Stop, Streak, WordTable};
use crate::text::{self as say, sentences, word as said};
use crate::rules::word::{self, Event, Move, Round, Rules};
use leptos::prelude::*;

use super::{App, Message, Phase, Turn};
use crate::web::browser::clock;
use crate::web::browser::keys::{Key, on_game_key};

#[derive(Clone, Copy)]
pub struct WordGame {
    pub app: App,
    pub table: WordTable,
    pub round: Memo<Option<Round>>,
    pub turn: Turn,
}

impl WordGame {
    pub fn new(table: WordTable) -> Self {
        let app = App::get();
        let round = Memo::new(move |_| app.store.read().word_round(table).cloned());
        let turn =
            Turn::new(Signal::derive(move || Phase::of(round.read().as_ref().map(Round::outcome))));
        // Another tab's move outdates a remark too.
        Effect::new(move || {
            if round.read().as_ref().is_some_and(|round| !round.events().is_empty()) {
                turn.hush();
            }
        });
        Self { app, table, round, turn }
    }

    /// Sends letters to `on_letter`, and Enter between rounds to `on_play`.
    pub fn bind_keys(self, on_letter: Callback<char>, on_play: Callback<()>) {
        on_game_key(move |key| match key {
            Key::Character(typed) if !self.turn.is(Phase::Over) => on_letter.run(typed),
            Key::Enter if self.turn.may_go_on() => on_play.run(()),
            _ => {}
        });
    }

    /// Changes the progress, and drops any remark about the old state.
    pub fn change(self, change: impl FnMut(&mut Progress)) {
        self.turn.hush();
        self.app.store.change(change);
    }

    /// Plays typed text. On an idle table, `deal` first starts a round, if the text is a letter.
    pub fn guess(self, typed: &str, deal: &dyn Fn(&mut Progress)) {
        let rules =
            self.app.store.read().word_round(self.table).map_or(Rules::HANGMAN, Round::rules);
        let played = rules.read(typed).and_then(|chosen| {
            let mut played = Err(word::Refusal::RoundOver);
            self.change(|progress| {
                if progress.word_round(self.table).is_none() {
                    deal(progress);
                }
                played = progress.play_word(self.table, chosen.clone());
            });
            played
        });
        match played {
            Ok(event) => self.feel(matches!(event, Event::Hit(_))),
            Err(word::Refusal::RoundOver) => {}
            Err(refusal) => self.turn.remark.set(said::refusal(refusal)),
        }
    }

    pub fn hint(self) {
        if self
            .round
            .read()
            .as_ref()
            .and_then(|round| word::hint(round, &self.words(round)))
            .is_some()
        {
            self.change(|progress| _ = progress.play_word(self.table, Move::Hint));
        } else {
            self.turn.remark.set(said::NO_HINT.into());
        }
    }

    /// Stops the round, asking first if that loses something, and then calls `then`.
    pub fn stop(self, then: impl Fn() + Send + Sync + 'static) {
        let stop = self.app.store.read().word_stop(self.table);
        let yes = if stop == Stop::Skip { "Skip it" } else { "Give up" };
        self.app.prompts.confirm(say::before_stopping(stop), yes, move || {
            self.change(|progress| progress.stop_word(self.table));
            if self.turn.is(Phase::Over) {
                self.feel(false);
            }
            then();
        });
    }

    pub fn streak(self) -> Option<Streak> {
        self.app.store.read().word_streak(self.table, clock::today())
    }

    /// The list that a round's word was dealt from, as far as it is known.
    pub fn words(self, round: &Round) -> Vec<&'static str> {
        let entries = || self.app.texts.get(&self.category_file()).ready();
        match round.rules().level() {
            Some(level) => level.words(),
            None if self.table == WordTable::Hangman => word::lines(entries().unwrap_or_default()),
            None => Vec::new(),
        }
    }

    /// Where the entries of Hangman's category are fetched from.
    pub fn category_file(self) -> String {
        format!("categories/{}", self.app.store.read().category().file_name())
    }

    /// What the last move did, or `invitation` before the first.
    pub fn message(self, invitation: &str) -> Message {
        let own = self.round.read().as_ref().map(|round| self.describe(round, invitation));
        self.turn.message(own.unwrap_or_else(|| Message::shown(invitation)))
    }

    fn describe(self, round: &Round, invitation: &str) -> Message {
        if round.outcome().is_some() {
            let spoken = said::result(round, self.streak(), None);
            return Message { spoken, ..Message::default() };
        }
        let last = round.events().pop();
        let hint =
            (last == Some(Event::Hinted)).then(|| word::hint(round, &self.words(round))).flatten();
        let news = hint.map(said::hint).or(last.map(|event| said::event(round, event)));
        let offer = if round.offers_word_guess() { said::WORD_OFFER } else { "" };
        Message {
            shown: news.unwrap_or_else(|| invitation.into()),
            spoken: sentences(&[&said::board(&round.tiles()), &said::attempts_left(round), offer]),
        }
    }

    fn feel(self, good: bool) {
        let outcome = self.round.read().as_ref().and_then(Round::outcome);
        self.app.sound.mark(good, outcome);
        if outcome.is_some() {
            self.turn.pause();
        }
    }
}
