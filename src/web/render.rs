//! Renders a page ahead, from the same views, as a new player first sees it.

use leptos::prelude::*;

use super::browser::storage;
use super::frame::Frame;
use super::loader;
use super::routes::Route;
use super::state::{Location, Shell};

/// The HTML of the page's body. `/BASE/` stands for the path that the site is served under.
pub fn render(route: Route) -> String {
    storage::forget();
    let owner = Owner::new();
    let html = owner.with(|| {
        Shell::provide_at(Location {
            route,
            query: String::new(),
            fragment: String::new(),
            scroll: None,
        });
        view! { <Frame>{loader::draw(route)}</Frame> }.to_html()
    });
    // Leptos's markers serve only hydration. The app replaces this HTML instead.
    html.replace("<!>", "").replace("<!--<() />-->", "")
}

#[test]
fn every_route_has_a_heading_and_the_home_page_its_keys() {
    for &route in Route::ALL {
        assert_eq!(render(route).matches("<h1").count(), 1, "{route:?}");
    }
    assert_eq!(render(Route::Decrypt).matches("data-key").count(), 26);
}
