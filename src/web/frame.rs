//! The header and the footer around every page.

use leptos::prelude::*;

use super::offer::Offer;
use super::publisher;
use super::routes::Route;
use super::state::Shell;
use super::ui::{Icon, Link, Loading, NoticeBar, Toggle};
use crate::text::say;

const SLIDERS: &str = "M3 7h18M3 17h18M9 4v6M15 14v6";
const LINES: &str = "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1";
const BARS: &str = "M5 20v-8M12 20V4M19 20V8";
const QUESTION: &str =
    "M12 2a10 10 0 1 0 .1 0zM9.2 9.3a2.9 2.9 0 1 1 4 2.7c-.8.4-1.2 1-1.2 1.9M12 17.4v.1";
const NOTES: &str = "M9 18V5l11-2v13M9 18a3 3 0 1 0 0 .1M20 16a3 3 0 1 0 0 .1";

#[component]
pub fn Frame(children: Children) -> impl IntoView {
    view! {
        <Header />
        <main tabindex="-1">
            <NoticeBar />
            {children()}
        </main>
        <Footer />
    }
}

#[component]
fn Header() -> impl IntoView {
    let sound = Shell::get().sound;
    let link = |to: Route, path| {
        view! {
            <Link to class="tool">
                <Icon label=to.name() path />
            </Link>
        }
    };
    view! {
        <header class=move || if sound.is_waiting() { "waiting" } else { "" }.to_owned()>
            <Link to=Route::Decrypt class="logo">
                <span translate="no">"DECRYPT"<i aria-hidden="true">"_"</i></span>
            </Link>
            <nav aria-label=say!(
                site.site_links
            )>
                {link(Route::Settings, SLIDERS)} {link(Route::Lists, LINES)}
                {link(Route::Stats, BARS)} {link(Route::Rules, QUESTION)}
            </nav>
            <Toggle
                class="tool music"
                pressed=move || sound.is_on()
                on_press=move || sound.toggle()
            >
                <Icon label=say!(site.music) path=NOTES />
            </Toggle>
            <Show when=move || sound.is_loading()>
                <Loading text=say!(site.music_loading) />
            </Show>
        </header>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let outside =
        |name: &'static str, url: Option<String>| url.map(|url| view! { <a href=url>{name}</a> });
    view! {
        <footer>
            <Offer />
            <Link to=Route::Rules />
            <Link to=Route::Contact />
            {outside("GitHub", publisher::repo_url())}
            {outside("LinkedIn", publisher::linkedin_url())}
        </footer>
    }
}
