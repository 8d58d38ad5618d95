//! The address bar, the history, and clicks on the site's own links.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MouseEvent;

use super::events::{on_window, within};
use super::page;

/// The path, the query with its `?`, and what follows the `#`.
pub fn address() -> [String; 3] {
    let location = window().location();
    let [path, query, hash] =
        [location.pathname(), location.search(), location.hash()].map(Result::unwrap_or_default);
    [path, query, hash.get(1..).unwrap_or_default().into()]
}

/// Adds an entry, marked for [`back`], and notes in the last one how far its page was scrolled.
pub fn push(path: &str) {
    let scroll = window().scroll_y().map_or(JsValue::NULL, JsValue::from);
    replace(&scroll, None);
    let _ =
        window().history().and_then(|it| it.push_state_with_url(&JsValue::TRUE, "", Some(path)));
}

/// Changes the address of the current entry.
pub fn rewrite(path: &str) {
    replace(&state(), Some(path));
}

fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

fn replace(state: &JsValue, path: Option<&str>) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(state, "", path));
}

/// Calls `handler` after Back or Forward, with the scroll that [`push`] noted. It is given once: from
/// then on the browser's own memory of it is the later one.
pub fn on_traverse(handler: impl Fn(Option<f64>) + 'static) {
    on_window("popstate", move |_| {
        let scroll = state().as_f64();
        replace(&JsValue::NULL, None);
        handler(scroll);
    });
}

/// Offers `handler` each plain click on a link to the site. It returns whether it took the click.
pub fn on_link(handler: impl Fn(&str) -> bool + 'static) {
    on_window("click", move |event| {
        let target = within(&event, "a").and_then(|link| link.get_attribute("href"));
        if let Some(path) = target.filter(|target| target.starts_with(&page::base()))
            && event.dyn_ref().is_some_and(is_plain_click)
            && handler(&path)
        {
            event.prevent_default();
        }
    });
}

/// Any other click asks for a new tab or a download, which is the browser's business.
fn is_plain_click(click: &MouseEvent) -> bool {
    click.button() == 0
        && !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
}

/// Whether the app itself came to this entry, and has not left it since.
pub fn was_pushed() -> bool {
    state() == JsValue::TRUE
}

/// Goes back only if that is known to stay on the site, and says whether it did.
pub fn back() -> bool {
    was_pushed() && window().history().is_ok_and(|history| history.back().is_ok())
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Leaves for another site, another app, or this site in another language.
pub fn leave_for(url: &str) {
    let _ = window().location().set_href(url);
}
