//! The app in the browser.

use leptos::prelude::*;

use super::browser::{focus, page, tasks};
use super::frame::Frame;
use super::loader::Loader;
use super::pages::stand_ins::{Awaited, NotLoaded};
use super::state::{Load, Shell};
use super::ui::{Confirm, Shield};
use crate::play::settings::Choice;

#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a browser starts it"))]
pub fn start() {
    // A release shows its reload notice on any panic, and is lighter without the message.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));

    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let shell = Shell::provide();
    let loader = Loader::new(shell);
    Effect::new(move || {
        [Choice::THEME, Choice::LETTERS]
            .iter()
            .for_each(|name| page::set_look(name, &shell.choice(name)));
    });
    focus::keep_off_clicked_controls();
    view! {
        <Show when=move || {
            loader.has_begun()
        }>
            {page::remove_first_paint()} <Frame>
                <CurrentPage loader />
            </Frame> <Confirm /> <Shield />
        </Show>
    }
}

#[component]
fn CurrentPage(loader: Loader) -> impl IntoView {
    let router = Shell::get().router;
    let mut is_bare = false;
    move || {
        let load = loader.page();
        let view = untrack(|| match load {
            Load::Pending => Awaited().into_any(),
            Load::Ready(page) => page(),
            Load::Failed(fault) => {
                view! { <NotLoaded fault on_retry=move || loader.retry() /> }.into_any()
            }
        });
        // Once it is in the document.
        tasks::spawn(async move {
            page::set_leaving(false);
            untrack(|| router.location().scroll).into_iter().for_each(page::scroll_to_height);
            focus::to_main();
        });
        // Changing its type makes Leptos build the page afresh, rather than patch the last one into it.
        is_bare ^= true;
        if is_bare { view } else { vec![view].into_any() }
    }
}
