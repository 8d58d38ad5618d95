//! Spell it, as a pupil or a team plays it.

use leptos::prelude::*;

use super::narrator::{Delivery, Narrator, Reason};
use crate::play::save::Part;
use crate::play::spelling::{Question, SpellingHost};
use crate::rules::Outcome;
use crate::rules::list::List;
use crate::rules::spelling::{self, MAX_ANSWER, Marking, as_spelt, spelling_of};
use crate::rules::word::Mask;
use crate::text::{say, sentences, spelling as said, spoken};
use crate::web::browser::page;
use crate::web::games::shared::{Phase, Scene};
use crate::web::lasting::Lasting;
use crate::web::state::{Saved, SavedAs};
use crate::web::ui::Message;

/// What is on the slate.
#[derive(Clone, PartialEq, Eq)]
pub enum Step {
    /// The word is not known to be spoken or shown yet, or there is none.
    Waiting,
    Listening,
    Looking,
    Covered,
    Marked(Marking),
}

#[derive(Clone, Copy)]
pub struct SpellGame {
    pub scene: Scene,
    pub list: StoredValue<List>,
    pub narrator: Narrator,
    pub delivery: Lasting<Memo<Delivery>>,
    pub step: Lasting<Memo<Step>>,
    pub typed: Lasting<RwSignal<String>>,
    question: Lasting<Memo<Option<Question>>>,
    host: SavedAs<dyn SpellingHost>,
}

impl SpellGame {
    pub fn new<T: SpellingHost + Part + Send + Sync>(
        host: Saved<T>,
        list: StoredValue<List>,
    ) -> Self {
        let (narrator, language) = (Narrator::new(), list.read_value().language());
        let question = Lasting(Memo::new(move |_| host.read().question().cloned()));
        let delivery = Lasting(Memo::new(move |_| narrator.delivery(language)));
        let step = Lasting(Memo::new(move |_| {
            step_of(question.get(), delivery.get(), &list.read_value())
        }));
        let asked =
            Memo::new(move |_| question.get().filter(|it| it.answer.is_none()).map(|it| it.word));
        let scene =
            Scene::new(move || if asked.get().is_some() { Phase::Open } else { Phase::Over });
        let (typed, host) = (
            Lasting::<RwSignal<String>>::default(),
            SavedAs::<dyn SpellingHost>::new(host, |part| part),
        );
        let game = Self { scene, list, narrator, delivery, step, typed, question, host };
        Effect::new(move || match (asked.get(), delivery.get()) {
            // A second tab follows the moves, and must not speak them too.
            (Some(_), Delivery::Spoken(_)) if !page::is_hidden() => untrack(|| game.say_word()),
            _ => narrator.hush(),
        });
        // Nothing is carried to another word, or copied from one that is in view.
        let is_looking = Memo::new(move |_| step.get() == Step::Looking);
        Effect::watch(move || asked.get(), move |_, _, _| typed.set(String::new()), false);
        Effect::new(move || {
            if is_looking.get() {
                typed.set(String::new());
            }
        });
        game
    }

    pub fn word(self) -> String {
        let list = self.list.read_value();
        self.question.get().and_then(|it| it.entry(&list).map(spelling_of)).unwrap_or_default()
    }

    pub fn clue(self) -> String {
        let list = self.list.read_value();
        self.question
            .get()
            .and_then(|it| Some(it.entry(&list)?.clue().to_owned()))
            .unwrap_or_default()
    }

    /// Text that may be shown now: it does not hold a word that is being asked.
    pub fn safe(self, text: &str) -> String {
        let asked = self.scene.is(Phase::Open).then(|| self.word());
        Mask::new(asked, self.list.read_value().language()).hide(text)
    }

    pub fn say_word(self) {
        self.narrator.say(&self.word(), &[self.list.read_value().language()]);
    }

    /// Whole, as in a dictation: hearing a word does not spell it.
    pub fn say_clue(self) {
        let list = self.list.read_value();
        let own = spelling::language_of_clues(&list, spoken());
        self.narrator.say(&self.clue(), &[own, list.language()]);
    }

    /// Takes what the field or the keys make of the answer. Typing covers the word.
    pub fn type_in(self, text: String) {
        if self.step.get() == Step::Looking {
            self.act(|host| host.cover());
        }
        let room = if self.scene.is(Phase::Open) { MAX_ANSWER } else { 0 };
        self.scene.clear_remark();
        self.typed.set(text.chars().take(room).collect());
    }

    /// What Enter and the main button do.
    pub fn enter(self) {
        let typed = self.typed.get();
        match self.step.get() {
            Step::Marked(_) if self.scene.may_go_on() => {
                self.act(|it| it.go_on(&self.list.read_value()))
            }
            Step::Marked(_) => {}
            Step::Looking => self.act(|host| host.cover()),
            Step::Listening if as_spelt(&typed).is_empty() => self.say_word(),
            _ if as_spelt(&typed).is_empty() => self.scene.remark(say!(spelling.type_first)),
            _ => self.finish(|host| host.answer(&typed)),
        }
    }

    pub fn skip(self) {
        self.finish(|host| host.skip());
    }

    /// `after_miss` says what becomes of a missed word.
    pub fn message(self, after_miss: &str) -> Message {
        let clue = Some(self.clue()).filter(|clue| !clue.is_empty());
        let clue =
            clue.map(|clue| say!(spelling.clue, clue = self.safe(&clue))).unwrap_or_default();
        let (shown, spoken) = match (self.step.get(), self.delivery.get()) {
            (Step::Marked(marking), _) => {
                let fate = if marking.is_right() { "" } else { after_miss };
                let details =
                    sentences(&[said::corrections(&marking), said::spelt_out(&self.word())]);
                (sentences(&[said::verdict(&marking), fate.into()]), details)
            }
            (Step::Looking, Delivery::Shown(reason)) => {
                (why_look(reason), said::spelt_out(&self.word()))
            }
            (Step::Listening, _) if self.narrator.needs_gesture.get() => {
                (say!(spelling.press_to_hear), clue)
            }
            (Step::Listening, Delivery::Spoken(voice)) if !voice.is_on_device => {
                (say!(spelling.listen_online), clue)
            }
            (Step::Listening, _) => (say!(spelling.listen), clue),
            (Step::Covered, _) => (say!(spelling.write), clue),
            _ => (say!(spelling.finding_voice), String::new()),
        };
        self.scene.message(Message { shown, spoken })
    }

    fn finish(self, action: impl FnOnce(&mut dyn SpellingHost)) {
        self.act(action);
        if let Step::Marked(marking) = self.step.get() {
            let outcome = if marking.is_right() { Outcome::Won } else { Outcome::Lost };
            self.scene.acknowledge(marking.is_right(), Some(outcome));
        }
    }

    fn act(self, action: impl FnOnce(&mut dyn SpellingHost)) {
        self.scene.clear_remark();
        self.host.change(|host| action(host));
    }
}

fn step_of(question: Option<Question>, delivery: Delivery, list: &List) -> Step {
    let Some(question) = question else { return Step::Waiting };
    match (question.marking(list), delivery) {
        (Some(marking), _) => Step::Marked(marking),
        (None, Delivery::Spoken(_)) => Step::Listening,
        _ if question.is_covered => Step::Covered,
        (None, Delivery::Shown(_)) => Step::Looking,
        (None, Delivery::Undecided) => Step::Waiting,
    }
}

fn why_look(reason: Reason) -> String {
    match reason {
        Reason::Chosen => say!(spelling.look),
        Reason::NoVoice => say!(spelling.look_no_voice),
        Reason::VoicesFailed => say!(spelling.look_voice_failed),
    }
}
