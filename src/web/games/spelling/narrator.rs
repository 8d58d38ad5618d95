//! Chooses a voice, and speaks with it.

use std::time::Duration;

use leptos::prelude::*;

use crate::play::settings::Setting;
use crate::rules::language::Language;
use crate::web::browser::speech::{self, Silence, Speech, Voice};
use crate::web::lasting::Lasting;
use crate::web::state::{Pause, Saved, Shell};

/// How long a browser that has named no voice yet is given to find its voices.
const PATIENCE: Duration = Duration::from_secs(2);
const RATE: f32 = 0.9;
const SLOW_RATE: f32 = 0.6;

/// How the pupil gets the word.
#[derive(Clone, PartialEq, Eq)]
pub enum Delivery {
    Undecided,
    Spoken(Voice),
    /// Look, cover, write.
    Shown(Reason),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Chosen,
    NoVoice,
    VoicesFailed,
}

#[derive(Clone, Copy)]
pub struct Narrator {
    pub slow: Saved<Setting>,
    /// The browser would not speak before a tap or a key.
    pub needs_gesture: Lasting<RwSignal<bool>>,
    look: Saved<Setting>,
    voices: RwSignal<Vec<Voice>>,
    failed: RwSignal<Vec<Voice>>,
    patience: Pause,
    speech: StoredValue<Option<Speech>, LocalStorage>,
}

impl Narrator {
    pub fn new() -> Self {
        let (store, voices, patience) =
            (Shell::get().store, RwSignal::new(speech::voices()), Pause::new());
        speech::on_new_voices(move || voices.set(speech::voices()));
        if speech::is_supported() {
            patience.start(PATIENCE);
        }
        Self {
            slow: store.open(Setting::SLOW),
            needs_gesture: Lasting(RwSignal::default()),
            look: store.open(Setting::LOOK),
            voices,
            failed: RwSignal::default(),
            patience,
            speech: StoredValue::new_local(None),
        }
    }

    pub fn delivery(self, language: Language) -> Delivery {
        let speaks_it = |voice: &Voice| Language::of_tag(&voice.tag) == Some(language);
        match self.best_voice(language) {
            Some(_) if self.look.read().is_on => Delivery::Shown(Reason::Chosen),
            Some(voice) => Delivery::Spoken(voice),
            None if self.voices.read().iter().any(speaks_it) => {
                Delivery::Shown(Reason::VoicesFailed)
            }
            None if self.voices.read().is_empty() && self.patience.is_on() => Delivery::Undecided,
            None => Delivery::Shown(Reason::NoVoice),
        }
    }

    /// Choosing to listen gives the voices that failed another chance.
    pub fn choose_to_look(self, is_on: bool) {
        self.failed.set(Vec::new());
        self.look.change(|look| look.is_on = is_on);
    }

    /// Says something in the first of these languages that has a voice.
    pub fn say(self, text: &str, languages: &[Language]) {
        self.hush();
        self.needs_gesture.set(false);
        let Some(voice) = languages.iter().find_map(|&it| self.best_voice(it)) else { return };
        let (rate, speaker) =
            (if self.slow.read().is_on { SLOW_RATE } else { RATE }, voice.clone());
        let on_silence = move |silence| match silence {
            Silence::NeedsGesture => self.needs_gesture.set(true),
            Silence::VoiceFailed => self.failed.write().push(speaker.clone()),
        };
        match Speech::start(text, &voice, rate, on_silence.clone()) {
            Some(speech) => *self.speech.write_value() = Some(speech),
            None => on_silence(Silence::VoiceFailed),
        }
    }

    pub fn hush(self) {
        *self.speech.write_value() = None;
    }

    fn best_voice(self, language: Language) -> Option<Voice> {
        let (voices, failed) = (self.voices.read(), self.failed.read());
        let is_fit =
            |it: &&Voice| Language::of_tag(&it.tag) == Some(language) && !failed.contains(it);
        voices.iter().filter(is_fit).min_by_key(|it| (!it.is_on_device, !it.is_default)).cloned()
    }
}
