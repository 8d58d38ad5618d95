//! The document, and what the build wrote into it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::IS_BROWSER;
use super::events::on_window;

/// The first element that matches.
pub(super) fn find(selector: &str) -> Option<Element> {
    IS_BROWSER.then(|| document().query_selector(selector).ok()?)?
}

fn build_fact(name: &str) -> Option<String> {
    find("html")?.get_attribute(name)
}

pub fn meta(name: &str) -> Option<String> {
    find(&["meta[name=", name, "]"].concat())?.get_attribute("content")
}

/// The path that the site is served under, with a slash at each end. A page that is rendered ahead
/// leaves it for the build to fill in.
pub fn base() -> String {
    build_fact("data-base").unwrap_or_else(|| "/BASE/".into())
}

/// The page's language, as a tag.
pub fn language() -> String {
    build_fact("lang").unwrap_or_default()
}

/// The tags of the languages that the browser prefers, with commas between.
pub fn preferred_languages() -> String {
    if IS_BROWSER { window().navigator().languages().to_string().into() } else { String::new() }
}

/// Tells the style sheets, and `public/choices.js`, of a choice.
pub fn set_look(name: &str, value: &str) {
    find("html").inspect(|root| _ = root.set_attribute(&["data-", name].concat(), value));
}

/// The site's own address.
pub fn site_url() -> String {
    let origin = IS_BROWSER.then(|| window().location().origin().ok()).flatten();
    origin.unwrap_or_default() + &base()
}

/// The address of a file that is fetched on demand.
pub fn asset(name: &str) -> String {
    build_fact("data-assets").unwrap_or_default() + name
}

/// Takes out of the page a file that the build wrote into it.
pub fn take_file(name: &str) -> Option<String> {
    find(&format!("script[data-file='{name}']")).inspect(Element::remove)?.text_content()
}

/// Removes the page that was rendered ahead, to make way for the live one.
pub fn remove_first_paint() {
    find("#first-paint").inspect(|page| page.remove());
}

pub fn print() {
    let _ = window().print();
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// A page that is being left stays in view, but takes no input.
pub fn set_leaving(is_leaving: bool) {
    if let Some(main) = find("body > main") {
        let _ = main.toggle_attribute_with_force("inert", is_leaving);
        if is_leaving {
            let _ = main.unchecked_into::<HtmlElement>().blur();
        }
    }
}

pub(super) fn is_leaving() -> bool {
    find("main[inert]").is_some()
}

pub fn is_hidden() -> bool {
    IS_BROWSER && document().hidden()
}

/// Calls `handler` when the tab is hidden, and when it is shown again.
pub fn on_visibility_change(handler: impl Fn() + 'static) {
    on_window("visibilitychange", move |_| handler());
}

/// Calls `handler` when the page may be about to go without another chance to save.
pub fn on_leaving(handler: impl Fn() + Copy + 'static) {
    for name in ["visibilitychange", "pagehide"] {
        on_window(name, move |_| handler());
    }
}

pub fn scroll_to_height(height: f64) {
    window().scroll_to_with_x_and_y(0.0, height);
}

/// Scrolls no further than it takes to show an element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Whether the page is taller than the window.
pub fn overflows() -> bool {
    find("html").is_some_and(|root| root.scroll_height() > root.client_height())
}
