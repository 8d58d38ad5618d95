//! Listeners that end with the component that made them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, EventTarget};

use super::IS_BROWSER;

/// Listens on the window, which hears every event of the document too.
pub fn on_window(name: &'static str, handler: impl FnMut(Event) + 'static) {
    if IS_BROWSER {
        listen(&window(), name, handler);
    }
}

/// Listens on any target. It listens on the way down, before any element's own handler.
pub fn listen(target: &EventTarget, name: &'static str, handler: impl FnMut(Event) + 'static) {
    Listener::attach(target.clone(), name, Box::new(handler));
}

struct Listener {
    target: EventTarget,
    name: &'static str,
    handler: Closure<dyn FnMut(Event)>,
}

impl Listener {
    fn attach(target: EventTarget, name: &'static str, mut handler: Box<dyn FnMut(Event)>) {
        // As in Leptos's own handlers, a signal may be read here without subscribing to it.
        let handler = Closure::new(move |event| untrack(|| handler(event)));
        let _ = target.add_event_listener_with_callback_and_bool(
            name,
            handler.as_ref().unchecked_ref(),
            true,
        );
        // The current owner drops it on clean-up.
        StoredValue::new_local(Self { target, name, handler });
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback_and_bool(self.name, handler, true);
    }
}

/// The nearest element that matches `selector`, from the event's target upwards.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
