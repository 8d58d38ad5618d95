//! A word game, as every word page plays it.

use leptos::prelude::*;

use crate::play::record::Streak;
use crate::play::save::Part;
use crate::play::word::WordHost;
use crate::play::{HintCost, Stop};
use crate::rules::language::Language;
use crate::rules::word::{self, Event, Keyboard, Refusal, Round, Rules, lexicon};
use crate::text::{self, say, sentences, word as said};
use crate::web::browser::clock;
use crate::web::browser::keys::{Key, on_game_key};
use crate::web::games::shared::{Phase, Scene};
use crate::web::lasting::Lasting;
use crate::web::state::{Saved, SavedAs};
use crate::web::ui::Message;

#[derive(Clone, Copy)]
pub struct WordGame {
    pub scene: Scene,
    pub round: Lasting<Memo<Option<Round>>>,
    pub streak: Signal<Option<Streak>>,
    pub hint_cost: Signal<HintCost>,
    /// The verdict's line, for a screen reader, while it is on screen.
    pub verdict: Lasting<RwSignal<Option<String>>>,
    /// Whether the words of its round's language are here. A link's may have to be fetched.
    pub has_lexicon: Lasting<RwSignal<bool>>,
    /// The list that a Hangman round's word was dealt from, if there is one and it is here.
    entries: Signal<String>,
    host: SavedAs<dyn WordHost>,
}

impl WordGame {
    pub fn new<T: WordHost + Part + Send + Sync>(host: Saved<T>) -> Self {
        let round = Lasting(Memo::new(move |_| host.read().round().cloned()));
        let scene = Scene::new(move || Phase::of(round.read().as_ref().map(Round::outcome)));
        // Another tab's move outdates a remark too.
        Effect::watch(
            move || round.track(),
            move |_, _, _| {
                if round.read().as_ref().is_some_and(|round| !round.events().is_empty()) {
                    scene.clear_remark();
                }
            },
            false,
        );
        Self {
            scene,
            round,
            streak: Signal::derive(move || host.read().streak(clock::today())),
            hint_cost: Signal::derive(move || {
                let was_hinted = round.read().as_ref().is_some_and(Round::was_hinted);
                host.read().cost_of_hints(clock::today()).unless_paid(was_hinted)
            }),
            verdict: Lasting(RwSignal::default()),
            has_lexicon: Lasting(RwSignal::new(true)),
            entries: Signal::derive(String::new),
            host: SavedAs::new(host, |part| part),
        }
    }

    pub fn with_entries(self, entries: Signal<String>) -> Self {
        Self { entries, ..self }
    }

    /// The language of its round, or of the next that would be dealt.
    pub fn language(self) -> Language {
        self.round.read().as_ref().map_or(self.scene.shell.words, Round::language)
    }

    /// Sends letters to `on_letter`, and Enter between rounds to `on_play`.
    pub fn bind_keys(self, on_letter: Callback<char>, on_play: Callback<()>) {
        on_game_key(move |key| match key {
            Key::Enter if self.scene.may_go_on() => on_play.run(()),
            _ if self.scene.is(Phase::Over) => {}
            Key::Character(typed) => on_letter.run(typed),
            Key::Accented(typed) => on_letter.run(Keyboard::of(self.language()).accented(typed)),
            _ => {}
        });
    }

    /// For a round that is laid out already, where a letter is simply played.
    pub fn on_letter(self) -> Callback<char> {
        Callback::new(move |typed: char| self.guess(&typed.to_string()))
    }

    /// Plays typed text: a letter, or the whole word.
    pub fn guess(self, typed: &str) {
        match self.act(|host| host.guess(typed, clock::today())) {
            Some(Ok(event)) => self.acknowledge(matches!(event, Event::Hit(_))),
            Some(Err(Refusal::RoundOver)) | None => {}
            Some(Err(refusal)) => self.scene.remark(said::refusal(refusal)),
        }
    }

    /// The same, but between rounds a letter first calls `deal`.
    pub fn guess_or_deal(self, typed: char, deal: &dyn Fn()) {
        let typed = typed.to_string();
        if self.scene.is(Phase::Idle) {
            match Rules::HANGMAN.with_keyboard(Keyboard::of(self.language())).read(&typed) {
                Ok(_) => deal(),
                Err(refusal) => return self.scene.remark(said::refusal(refusal)),
            }
        }
        self.guess(&typed);
    }

    pub fn hint(self) {
        self.with_words(|_, words| self.act(|host| host.hint(words, clock::today())));
    }

    pub fn has_hint(self) -> bool {
        self.with_words(|round, words| words.contains(&round.secret().as_str())) == Some(true)
    }

    /// Stops the round, asking first if that loses something, and then calls `then`.
    pub fn stop(self, then: impl Fn() + Send + Sync + 'static) {
        let cost = self.host.change(|host| host.cost_of_stopping()).unwrap_or(Stop::Untouched);
        let yes = if cost == Stop::Skip { say!(game.skip_it) } else { say!(game.give_up) };
        self.scene.shell.prompts.confirm(text::game::before_stopping(cost), yes, move || {
            self.act(|host| host.stop(clock::today()));
            if self.scene.is(Phase::Over) {
                self.acknowledge(false);
            }
            then();
        });
    }

    /// How many attempts are left and how many there were, or else what `idle` would give.
    pub fn attempts(self, idle: Rules) -> (u8, u8) {
        let of_round = |round: &Round| (round.attempts_left(), round.rules().attempts());
        self.round.read().as_ref().map_or((idle.attempts(), idle.attempts()), of_round)
    }

    /// Looks at the round beside the list that its word was dealt from, as far as that is known.
    pub fn with_words<T>(self, look: impl FnOnce(&Round, &[&str]) -> T) -> Option<T> {
        let round = self.round.get()?;
        Some(match round.rules().level() {
            Some(_) if self.has_lexicon.get() => look(&round, &lexicon::words_for(&round)),
            Some(_) => look(&round, &[]),
            None => look(&round, &word::lines(&self.entries.get())),
        })
    }

    /// What the last move did, or `invitation` before the first.
    pub fn message(self, invitation: String) -> Message {
        let own = match &*self.round.read() {
            Some(round) => self.describe(round, invitation),
            None => Message::shown(invitation),
        };
        self.scene.message(own)
    }

    fn describe(self, round: &Round, invitation: String) -> Message {
        if round.outcome().is_some() {
            let lead = self.verdict.get().unwrap_or_else(|| said::headline(round));
            let spoken = sentences(&[lead, said::facts(round, self.streak.get(), None)]);
            return Message { spoken, ..Message::default() };
        }
        let last = round.events().pop();
        let hint = (last == Some(Event::Hinted)).then(|| self.with_words(word::hint)?).flatten();
        let news = hint.map(said::hint).or(last.map(|event| said::event(round, event)));
        let board = [
            said::board(&round.tiles(), round.language()),
            said::attempts_left(round),
            said::word_offer(round),
        ];
        Message { shown: news.unwrap_or(invitation), spoken: sentences(&board) }
    }

    fn act<T>(self, action: impl FnOnce(&mut dyn WordHost) -> T) -> Option<T> {
        self.scene.clear_remark();
        self.host.change(|host| action(host))
    }

    fn acknowledge(self, is_good: bool) {
        self.scene.acknowledge(is_good, self.round.read().as_ref().and_then(Round::outcome));
    }
}
