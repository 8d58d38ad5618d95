//! The worker that keeps the site offline: see `public/sw.js`.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use super::events::listen;
use super::{IS_BROWSER, fetch, has, page, tasks};

/// Installs the worker, and looks for a new deploy now and whenever the tab is shown again.
/// `on_update` is called when one is stored, complete, for the next load.
/// `on_moved` is called when the host sends the worker's address elsewhere, as Pages does once the
/// site has a domain. No update can come after that.
pub fn install(on_update: impl Fn() + 'static, on_moved: impl Fn() + Copy + 'static) {
    if !IS_BROWSER || !has(&window().navigator(), "serviceWorker") {
        return;
    }
    let workers = window().navigator().service_worker();
    let mut had_one = workers.controller().is_some();
    listen(&workers, "controllerchange", move |_| {
        if std::mem::replace(&mut had_one, true) {
            on_update();
        }
    });
    let check = move || {
        let script = page::base() + "sw.js";
        let registering = JsFuture::from(workers.register(&script));
        // Offline this fails, and the copy at hand serves on.
        spawn_local(async move {
            let registration =
                registering.await.map(JsCast::unchecked_into::<ServiceWorkerRegistration>);
            if let Ok(checking) = registration.and_then(|registration| registration.update())
                && JsFuture::from(checking).await.is_err()
                && fetch::is_redirected(&script).await
            {
                on_moved();
            }
        });
    };
    tasks::after_paint(check.clone());
    page::on_visibility_change(move || {
        if !page::is_hidden() {
            check();
        }
    });
}
