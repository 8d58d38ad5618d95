//! The frame around every page, and the choice of page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser::{focus, page};
use super::components::{Confirm, Footer, Header, Notice, Shield, live};
use super::lazy::{self, Page};
use super::pages;
use super::state::{App as State, Load};

#[component]
pub fn App() -> impl IntoView {
    let app = State::provide();
    focus::keep_on_the_game();

    lazy::ResultParts::provide();

    let shown = RwSignal::new(Load::<Page>::Pending);
    let attempt = RwSignal::new(());
    Effect::new(move || {
        attempt.track();
        let location = app.router.location();
        document().set_title(&location.route.title());
        shown.set(Load::Pending);
        spawn_local(async move {
            let page = lazy::load(&location).await;
            // The player may have moved on while it loaded.
            if location == untrack(|| app.router.location()) {
                shown.set(page);
                page::remove_loading_frame();
                page::scroll_to_top();
                focus::to_main();
            }
        });
    });
    let current_page = move || {
        let shown = shown.get();
        untrack(|| match shown {
            Load::Pending => pages::Awaited().into_any(),
            Load::Ready(page) => page(app.router.location().fragment),
            Load::Failed(fault) => {
                view! { <pages::NotLoaded fault on_retry=move || attempt.set(()) /> }.into_any()
            }
        })
    };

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
