//! The music switch, and the effects that follow it.

use decrypt::Outcome;
use leptos::prelude::*;

use super::{Prompts, Store};
use crate::web::browser::audio::Speaker;
use crate::web::browser::events::{listen, within};
use crate::web::browser::synth::{Recording, Synth};

/// The music module's tracks, in the order that they are asked for.
const TRACKS: [&str; 5] = ["loop", "hit", "miss", "win", "loss"];

#[derive(Clone, Copy)]
pub struct Sound {
    store: Store,
    prompts: Prompts,
    rig: StoredValue<Option<(Speaker, Synth)>, LocalStorage>,
    sounding: RwSignal<bool>,
    /// The button switched it on, and the browser has not yet said that it sounds.
    starting: RwSignal<bool>,
}

impl Sound {
    pub(super) fn new(store: Store, prompts: Prompts) -> Self {
        let (sounding, starting) = (RwSignal::new(false), RwSignal::new(false));
        let sound = Self { store, prompts, rig: StoredValue::new_local(None), sounding, starting };
        for gesture in ["click", "keydown"] {
            listen(&window(), gesture, move |event| {
                // The button decides for itself; waking first would make it switch off.
                if sound.is_waiting() && within(&event, ".music").is_none() {
                    sound.wake();
                }
            });
        }
        listen(&document(), "visibilitychange", move |_| sound.follow(sound.is_chosen()));
        let chosen = Memo::new(move |_| sound.is_chosen());
        Effect::new(move || sound.follow(chosen.get()));
        sound
    }

    /// Whether music is playing, which a remembered choice alone does not make so.
    pub fn is_on(self) -> bool {
        self.is_chosen() && (self.sounding.get() || self.starting.get())
    }

    /// Whether music is chosen, and the browser wants a gesture first.
    pub fn is_waiting(self) -> bool {
        self.is_chosen() && !self.is_on()
    }

    pub fn toggle(self) {
        let on = !self.is_on();
        self.starting.set(on);
        self.store.change(|progress| progress.settings.music = on);
        if on {
            self.wake();
        }
    }

    /// Plays the effect for a move.
    pub fn mark(self, good: bool, outcome: Option<Outcome>) {
        let name = match outcome {
            Some(Outcome::Won) => "win",
            Some(Outcome::Lost) => "loss",
            None if good => "hit",
            None => "miss",
        };
        if let (Some((speaker, _)), Some(track)) =
            (&*self.rig.read_value(), TRACKS.iter().position(|track| *track == name))
            && self.is_on()
        {
            speaker.play(track, false);
        }
    }

    fn is_chosen(self) -> bool {
        self.store.read().settings.music
    }

    fn follow(self, chosen: bool) {
        if let Some((speaker, _)) = &*self.rig.read_value() {
            speaker.set_running(chosen && !document().hidden());
        }
    }

    fn wake(self) {
        if self.rig.read_value().is_none() {
            let rig = self.build_rig();
            if rig.is_none() {
                return self.fail();
            }
            *self.rig.write_value() = rig;
        }
        self.follow(true);
    }

    fn build_rig(self) -> Option<(Speaker, Synth)> {
        let speaker = Speaker::new(move |sounding| {
            if sounding != self.sounding.get_untracked() {
                self.starting.set(false);
            }
            self.sounding.set(sounding);
        })?;
        let synth = Synth::render(&TRACKS, move |track| match track {
            Some(track) => self.take(&track),
            // Not at once: failing drops the synthesizer, and with it this very closure.
            None => request_animation_frame(move || self.fail()),
        })?;
        Some((speaker, synth))
    }

    /// The first track to arrive is the loop, which starts at once.
    fn take(self, track: &Recording) {
        if let Some((speaker, _)) = &mut *self.rig.write_value()
            && speaker.add(&track.samples, track.sample_rate) == Some(0)
        {
            speaker.play(0, true);
        }
    }

    fn fail(self) {
        *self.rig.write_value() = None;
        self.sounding.set(false);
        self.store.change(|progress| progress.settings.music = false);
        self.prompts.notify("The music could not be started.");
    }
}
