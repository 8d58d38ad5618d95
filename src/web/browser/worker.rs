//! The wasm modules that load on demand. Each runs in a worker: see `public/worker.js`.

use js_sys::Array;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::page;

/// A running module. Dropping it stops it.
pub struct Module {
    worker: Worker,
    _on_answer: Closure<dyn FnMut(MessageEvent)>,
}

impl Module {
    /// Loads a module. `on_answer` gets each call's result in order, or `None` if it failed.
    pub fn start(name: &str, mut on_answer: Box<dyn FnMut(Option<JsValue>)>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(name);
        let worker = Worker::new_with_options(&page::asset("worker.js"), &options).ok()?;
        // An error event has no data either.
        let on_answer = Closure::new(move |event: MessageEvent| {
            on_answer(Some(event.data()).filter(JsValue::is_truthy))
        });
        worker.set_onmessage(Some(on_answer.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_answer.as_ref().unchecked_ref()));
        Some(Self { worker, _on_answer: on_answer })
    }

    /// Calls one of its functions.
    pub fn call(&self, function: &str, arguments: &[JsValue]) {
        let message = Array::of1(&function.into());
        for argument in arguments {
            message.push(argument);
        }
        let _ = self.worker.post_message(&message);
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
