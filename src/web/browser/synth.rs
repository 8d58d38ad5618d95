//! The synthesizer, which runs in a worker: see `public/worker.js`.

use js_sys::{Array, Float32Array};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::fetch::{self, Fault};
use super::page;

const FILES: [&str; 3] = ["worker.js", "decrypt-music.js", "decrypt-music_bg.wasm"];

/// A rendered track, in mono.
pub struct Recording {
    pub sample_rate: f32,
    pub samples: Float32Array,
}

/// A running synthesizer. Dropping it stops it.
pub struct Synth {
    worker: Worker,
    _on_answer: Closure<dyn FnMut(MessageEvent)>,
}

impl Synth {
    /// Brings its files into the browser's cache. A worker that fetched them itself could wait for
    /// ever, and would not say why it failed.
    pub async fn fetch() -> Result<(), Fault> {
        for file in FILES {
            fetch::file(&page::asset(file), |body| !body.trim().starts_with("<", 0)).await?;
        }
        Ok(())
    }

    /// Renders the named tracks. `on_track` gets each in order, or `None` if it failed.
    pub fn render(names: &[&str], on_track: impl Fn(Option<Recording>) + 'static) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&page::asset(FILES[0]), &options).ok()?;
        // An error event has no data, and so counts as a failure too.
        let on_answer = Closure::new(move |event: MessageEvent| on_track(track_in(&event)));
        worker.set_onmessage(Some(on_answer.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_answer.as_ref().unchecked_ref()));
        for &name in names {
            let _ = worker.post_message(&name.into());
        }
        Some(Self { worker, _on_answer: on_answer })
    }
}

fn track_in(event: &MessageEvent) -> Option<Recording> {
    let answer: Array = event.data().dyn_into().ok()?;
    let sample_rate = answer.get(0).as_f64()? as f32;
    Some(Recording { sample_rate, samples: answer.get(1).unchecked_into() })
}

impl Drop for Synth {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
