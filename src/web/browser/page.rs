//! The document, and what the build wrote into it.

use leptos::prelude::*;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The first element that matches.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn build_fact(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

/// The path that the site is served under, with a slash at each end.
pub fn base() -> String {
    build_fact("data-base").unwrap_or_default()
}

/// The site's own address.
pub fn site_url() -> String {
    window().location().origin().unwrap_or_default() + &base()
}

/// The address of a file that is fetched on demand.
pub fn asset(name: &str) -> String {
    build_fact("data-assets").unwrap_or_default() + name
}

/// `Index.html` shows a frame of its own in place of the app, until the first page is ready.
pub fn remove_loading_frame() {
    if let Some(frame) = find("#loading") {
        frame.remove();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Brings the first element that matches to the top of the window, or as near as it can go.
pub fn scroll_to(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// Scrolls no further than it takes to show the first element that matches.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Whether the page is taller than the window.
pub fn overflows() -> bool {
    document().document_element().is_some_and(|root| root.scroll_height() > root.client_height())
}
