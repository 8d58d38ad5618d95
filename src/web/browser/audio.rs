//! Web Audio.

use js_sys::Float32Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

/// An audio output, and the tracks that it can play.
pub struct Speaker {
    context: AudioContext,
    tracks: Vec<AudioBuffer>,
    _on_change: Closure<dyn FnMut()>,
}

impl Speaker {
    /// Browsers allow this only after a gesture. `on_change` is told whether it is sounding.
    pub fn new(on_change: impl Fn(bool) + 'static) -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let watched = context.clone();
        let report = move || on_change(is_running(&watched));
        report();
        let on_change = Closure::new(report);
        context.set_onstatechange(Some(on_change.as_ref().unchecked_ref()));
        Some(Self { context, tracks: Vec::new(), _on_change: on_change })
    }

    /// Adds a mono track, and returns its index.
    pub fn add(&mut self, samples: &Float32Array, sample_rate: f32) -> Option<usize> {
        let buffer = self.context.create_buffer(1, samples.length(), sample_rate).ok()?;
        buffer.copy_to_channel_with_f32_array(samples, 0).ok()?;
        self.tracks.push(buffer);
        Some(self.tracks.len() - 1)
    }

    /// Plays a track. A looped buffer needs no timer, so it has no seam and cannot drift.
    pub fn play(&self, track: usize, looped: bool) {
        if let (Some(buffer), Ok(source)) =
            (self.tracks.get(track), self.context.create_buffer_source())
        {
            source.set_buffer(Some(buffer));
            source.set_loop(looped);
            let _ = source.connect_with_audio_node(&self.context.destination());
            let _ = source.start();
        }
    }

    /// Resumes or pauses everything.
    pub fn set_running(&self, running: bool) {
        let _ = if running { self.context.resume() } else { self.context.suspend() };
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.context.set_onstatechange(None);
        let _ = self.context.close();
    }
}

/// iOS has a state that web-sys lacks, so this is the only safe question.
fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}
