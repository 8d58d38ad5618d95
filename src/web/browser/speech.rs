//! The device's voices.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::events::listen;
use super::{IS_BROWSER, has};

#[derive(Clone, PartialEq, Eq)]
pub struct Voice {
    pub name: String,
    /// Such as `en-GB`.
    pub tag: String,
    /// Any other sends its text to a server.
    pub is_on_device: bool,
    pub is_default: bool,
}

impl Voice {
    fn of(voice: &SpeechSynthesisVoice) -> Self {
        let (is_on_device, is_default) = (has(voice, "localService"), has(voice, "default"));
        Self { name: voice.name(), tag: voice.lang(), is_on_device, is_default }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Silence {
    /// Nothing may speak before a tap or a key.
    NeedsGesture,
    VoiceFailed,
}

fn synthesis() -> Option<SpeechSynthesis> {
    (IS_BROWSER && has(&window(), "speechSynthesis")).then(|| window().speech_synthesis().ok())?
}

fn installed() -> Vec<SpeechSynthesisVoice> {
    let voices = synthesis().map(|it| it.get_voices().to_vec()).unwrap_or_default();
    voices.into_iter().map(JsCast::unchecked_into).collect()
}

pub fn is_supported() -> bool {
    synthesis().is_some()
}

/// There are often none at first, and on some devices never any.
pub fn voices() -> Vec<Voice> {
    installed().iter().map(Voice::of).collect()
}

pub fn on_new_voices(handler: impl Fn() + 'static) {
    if let Some(synthesis) = synthesis() {
        listen(&synthesis, "voiceschanged", move |_| handler());
    }
}

/// Something that is being said. Dropping it stops it.
pub struct Speech {
    utterance: SpeechSynthesisUtterance,
    _on_error: Closure<dyn FnMut(Event)>,
}

impl Speech {
    /// `rate` is 1 for the voice's own speed.
    pub fn start(
        text: &str,
        voice: &Voice,
        rate: f32,
        on_silence: impl Fn(Silence) + 'static,
    ) -> Option<Self> {
        let utterance = SpeechSynthesisUtterance::new_with_text(text).ok()?;
        let chosen = installed().into_iter().find(|it| Voice::of(it) == *voice)?;
        // A refused voice leaves the language to choose one.
        let _ = Reflect::set(&utterance, &"voice".into(), &chosen);
        utterance.set_lang(&voice.tag);
        utterance.set_rate(rate);
        let on_error = Closure::new(move |event: Event| {
            match Reflect::get(&event, &"error".into())
                .ok()
                .and_then(|it| it.as_string())
                .as_deref()
            {
                Some("canceled" | "interrupted") => {}
                Some("not-allowed") => on_silence(Silence::NeedsGesture),
                _ => on_silence(Silence::VoiceFailed),
            }
        });
        utterance.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        synthesis()?.speak(&utterance);
        Some(Self { utterance, _on_error: on_error })
    }
}

impl Drop for Speech {
    fn drop(&mut self) {
        self.utterance.set_onerror(None);
        synthesis().inspect(|synthesis| synthesis.cancel());
    }
}
