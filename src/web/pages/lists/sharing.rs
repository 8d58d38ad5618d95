//! The ways to hand a list on.

use leptos::prelude::*;

use super::qr_code::{Modules, QrPicture};
use crate::play::classroom::{self, LONG_LINK};
use crate::play::save::Save;
use crate::play::settings::{Choice, Setting};
use crate::rules::link::{Puzzle, fragment};
use crate::rules::list::{List, write};
use crate::text::{say, shelf as said, spoken};
use crate::web::browser::{clock, files, page, random};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href};
use crate::web::ui::{Button, CopyButton, Toggle};

/// A list's link. With suggestions, it leads to the page in this language and has them as its query.
pub fn link_to(list: &List, suggestions: &str) -> String {
    let prefix = if suggestions.is_empty() { String::new() } else { spoken().prefix() };
    let link = Puzzle::List(list.clone()).link(&(page::site_url() + &prefix));
    link.replacen('#', &[suggestions, "#"].concat(), 1)
}

/// The teacher's own settings. Each is one of a few keys, unless the save has been tampered with.
fn suggestions(save: &Save) -> String {
    let pair = |name: &str| {
        let value = Choice::stored(save, name).replace(|it: char| !it.is_ascii_alphabetic(), "");
        [name, "=", if value.is_empty() { Choice::USUAL } else { &value }].concat()
    };
    ["?", &[Choice::THEME, Choice::KEYS, Choice::LETTERS].map(pair).join("&")].concat()
}

#[component]
pub fn LinkField(#[prop(into)] link: Signal<String>) -> impl IntoView {
    view! {
        <input
            type="text"
            id="link"
            aria-label=say!(lists.link)
            data-testid="link"
            readonly
            prop:value=move || link.get()
        />
    }
}

#[component]
pub fn Sharing(list: List) -> impl IntoView {
    let (store, list) = (Shell::get().store, StoredValue::new(list));
    let suggesting = store.open(Setting::SUGGEST);
    let is_suggesting = move || suggesting.read().is_on;
    let query = Memo::new(
        move |_| if is_suggesting() { suggestions(&store.read()) } else { String::new() },
    );
    let link = Memo::new(move |_| link_to(&list.read_value(), &query.read()));
    let modules = Memo::new(move |_| Modules::of(&link.read()));
    let to = move |route: Route, label: String| {
        let address =
            move || [&href(route), &*query.get(), "#", fragment::of(&link.read())].concat();
        view! {
            <a class="button" href=address>
                {label}
            </a>
        }
    };
    view! {
        <div class="sharing">
            <LinkField link=move || link.get() />
            <div class="row">
                <CopyButton label=say!(lists.copy_link) text=move || link.get() />
                <Toggle pressed=is_suggesting on_press=move || suggesting.change(Setting::toggle)>
                    {say!(lists.suggest)}
                </Toggle>
            </div>
            <Show when=is_suggesting>
                <p class="clue">{say!(lists.about_suggesting)}</p>
            </Show>
            <div class="choices">
                <Show when=move || {
                    modules.read().is_some()
                }>{to(Route::Lists, say!(lists.show_qr_code))}</Show>
                {[Route::Teams, Route::Print].map(|route| to(route, route.name()))}
            </div>
            {move || {
                let length = link.read().len();
                (length > LONG_LINK).then(|| view! { <LongLink list query length /> })
            }}
            {move || view! { <QrPicture modules=modules.get() /> }}
        </div>
    }
}

#[component]
fn LongLink(list: StoredValue<List>, query: Memo<String>, length: usize) -> impl IntoView {
    let (Shell { router, prompts, .. }, store) = (Shell::get(), ClassroomStore::get());
    let split = move || {
        let name = |name: &str, number, total| say!(lists.part_name, name, number, total);
        let link = |part: &List| link_to(part, &query.read());
        let parts = classroom::split(&list.read_value(), (random::id(), clock::now()), link, name);
        match store.keep_made(&parts) {
            Ok(()) => router.go_to(Route::Lists),
            Err(_) => prompts.notify(say!(lists.full)),
        }
        page::scroll_to_height(0.0);
    };
    let save = move || {
        let list = list.read_value();
        files::download_text(
            &(said::file_name(list.title()) + ".csv"),
            "text/csv",
            &write::to_file(&list),
        );
    };
    view! {
        <div class="notes">
            <p>{say!(lists.long_link, length, most = LONG_LINK)}</p>
            <div class="row">
                <Button label=say!(lists.split) on_press=split />
                <Button label=say!(lists.save_file) on_press=save />
            </div>
        </div>
    }
}
