//! Work that is done later. Without a browser, later never comes.

use std::time::Duration;

use js_sys::{Date, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::IS_BROWSER;

/// How long a job may run before the page gets a turn.
const SLICE_MS: f64 = 15.0;

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    if IS_BROWSER {
        leptos::task::spawn_local(work);
    }
}

/// Runs `work` once its view is drawn and before that is painted, so that drawing saves nothing. A page
/// that is rendered ahead has no effects and no storage, and runs it at once.
pub fn on_arrival(work: impl Fn() + 'static) {
    if IS_BROWSER {
        Effect::new(move || untrack(&work));
    } else {
        work();
    }
}

pub fn after(wait: Duration, work: impl FnOnce() + 'static) -> Option<TimeoutHandle> {
    IS_BROWSER.then(|| set_timeout_with_handle(work, wait).ok())?
}

/// Calls `tick` again and again, until its component goes.
pub fn every(period: Duration, tick: impl Fn() + 'static) {
    if IS_BROWSER && let Ok(timer) = set_interval_with_handle(tick, period) {
        on_cleanup(move || timer.clear());
    }
}

pub fn next_frame(work: impl FnOnce() + 'static) {
    if IS_BROWSER {
        request_animation_frame(work);
    }
}

/// Runs `work` once the next frame is on screen, so that a move shows without waiting for it.
pub fn after_paint(work: impl FnOnce() + 'static) {
    next_frame(|| _ = after(Duration::ZERO, work));
}

/// The same, to be awaited.
pub async fn painted() {
    let frame =
        Promise::new(&mut |resume, _| after_paint(move || _ = resume.call0(&JsValue::NULL)));
    let _ = JsFuture::from(frame).await;
}

/// Collects the results of a long job's steps, and lets the page draw and answer between them.
pub async fn gather<T>(steps: impl Iterator<Item = T>) -> Vec<T> {
    let (mut results, mut slice_began) = (Vec::new(), Date::now());
    for result in steps {
        results.push(result);
        if Date::now() - slice_began > SLICE_MS {
            let turn = Promise::new(&mut |resume, _| {
                after(Duration::ZERO, move || _ = resume.call0(&JsValue::NULL));
            });
            let _ = JsFuture::from(turn).await;
            slice_began = Date::now();
        }
    }
    results
}
