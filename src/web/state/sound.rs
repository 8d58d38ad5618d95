//! The music switch, and the effects that follow it.

use leptos::prelude::*;

use super::load::advice;
use super::prompts::Prompts;
use super::store::{Saved, Store};
use crate::play::settings::Setting;
use crate::rules::Outcome;
use crate::text::{say, sentences};
use crate::web::browser::audio::Speaker;
use crate::web::browser::synth::{Recording, Synth};
use crate::web::browser::{page, presses, tasks};

/// The music module's tracks, in the order that they are asked for.
const TRACKS: [&str; 5] = ["loop", "hit", "miss", "win", "loss"];

#[derive(Clone, Copy)]
pub struct Sound {
    choice: Saved<Setting>,
    prompts: Prompts,
    speaker: StoredValue<Option<Speaker>, LocalStorage>,
    synth: StoredValue<Option<Synth>, LocalStorage>,
    /// The loop has been asked for, and has not begun.
    loading: RwSignal<bool>,
    sounding: RwSignal<bool>,
    /// The button switched it on, and the browser has not yet said that it sounds.
    starting: RwSignal<bool>,
}

impl Sound {
    pub(super) fn new(store: Store, prompts: Prompts) -> Self {
        let (loading, sounding, starting) = Default::default();
        let (speaker, synth) = (StoredValue::new_local(None), StoredValue::new_local(None));
        let choice = store.open(Setting::MUSIC);
        let sound = Self { choice, prompts, speaker, synth, loading, sounding, starting };
        // The button decides for itself; waking first would make it switch off.
        presses::on_gesture(".music", move || {
            if sound.is_waiting() {
                sound.wake();
            }
        });
        page::on_visibility_change(move || sound.follow(sound.is_chosen()));
        Effect::new(move || sound.follow(sound.is_chosen()));
        sound
    }

    /// Whether music is playing, which a remembered choice alone does not make so.
    pub fn is_on(self) -> bool {
        self.is_chosen() && (self.sounding.get() || self.starting.get())
    }

    pub fn is_loading(self) -> bool {
        self.is_chosen() && self.loading.get()
    }

    /// Whether music is chosen, and the browser wants a gesture first.
    pub fn is_waiting(self) -> bool {
        self.is_chosen() && !self.is_on()
    }

    pub fn toggle(self) {
        let on = !self.is_on();
        self.starting.set(on);
        self.choice.change(|music| music.is_on = on);
        if on {
            self.wake();
        }
    }

    /// Plays the effect for a move.
    pub fn play_effect(self, good: bool, outcome: Option<Outcome>) {
        let name = match outcome {
            Some(Outcome::Won) => "win",
            Some(Outcome::Lost) => "loss",
            None if good => "hit",
            None => "miss",
        };
        if let (Some(speaker), Some(track)) =
            (&*self.speaker.read_value(), TRACKS.iter().position(|track| *track == name))
            && self.is_on()
        {
            speaker.play(track, false);
        }
    }

    fn is_chosen(self) -> bool {
        self.choice.read().is_on
    }

    fn follow(self, chosen: bool) {
        if let Some(speaker) = &*self.speaker.read_value() {
            speaker.set_running(chosen && !page::is_hidden());
        }
    }

    fn wake(self) {
        if self.speaker.read_value().is_none() {
            let Some(speaker) = Speaker::new(move |sounding| self.hear(sounding)) else {
                return self.fail(String::new());
            };
            *self.speaker.write_value() = Some(speaker);
            self.loading.set(true);
            tasks::spawn(async move {
                match Synth::fetch().await {
                    Ok(()) => self.render(),
                    Err(fault) => self.fail(advice(fault)),
                }
            });
        }
        self.follow(true);
    }

    fn hear(self, sounding: bool) {
        if sounding != self.sounding.get_untracked() {
            self.starting.set(false);
        }
        self.sounding.set(sounding);
    }

    fn render(self) {
        let synth = Synth::render(&TRACKS, move |track| match track {
            Some(track) => self.take(&track),
            // Not at once: failing drops the synthesizer, and with it this very closure.
            None => tasks::next_frame(move || self.fail(String::new())),
        });
        match synth {
            Some(synth) => *self.synth.write_value() = Some(synth),
            None => self.fail(String::new()),
        }
    }

    /// The first track to arrive is the loop, which starts at once.
    fn take(self, track: &Recording) {
        if let Some(speaker) = &mut *self.speaker.write_value()
            && speaker.add(&track.samples, track.sample_rate) == Some(0)
        {
            speaker.play(0, true);
            self.loading.set(false);
        }
    }

    fn fail(self, advice: String) {
        (*self.speaker.write_value(), *self.synth.write_value()) = (None, None);
        self.loading.set(false);
        self.sounding.set(false);
        self.choice.change(|music| music.is_on = false);
        self.prompts.notify(sentences(&[say!(site.music_failed), advice]));
    }
}
