//! The frame around every page, and the choice of page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser::{focus, page};
use super::components::{Confirm, Footer, Header, Notice, Shield, live, maybe};
use super::lazy::{self, Page};
use super::pages;
use super::state::App as State;

#[component]
pub fn App() -> impl IntoView {
    let app = State::provide();
    focus::keep_on_the_game();

    let shown = RwSignal::new(None::<(Page, String)>);
    Effect::new(move || {
        let location = app.router.location();
        document().set_title(&location.route.title());
        shown.set(None);
        spawn_local(async move {
            let page = lazy::load(&location).await.unwrap_or(|_| pages::NotLoaded().into_any());
            // The player may have moved on while it loaded.
            if location == untrack(|| app.router.location()) {
                shown.set(Some((page, location.fragment)));
                page::remove_loading_frame();
                page::scroll_to_top();
                focus::to_main();
            }
        });
    });
    let current_page =
        move || maybe(shown.get().map(|(page, fragment)| untrack(|| page(fragment))));

    view! {
        <Header />
        <main tabindex="-1">
            <Notice />
            {live(current_page)}
        </main>
        <Footer />
        <Confirm />
        <Shield />
    }
}
