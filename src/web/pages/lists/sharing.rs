//! The ways to hand a list on.

use super::qr_code::{Modules, QrPicture};
use crate::play::lists::{self, LONG_LINK};
use crate::rules::link::{Puzzle, fragment};
use crate::rules::list::{List, write};
use crate::text::{say, shelf as said};
use crate::web::browser::{files, page};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::{ListStore, Shell, href_with};
use crate::web::ui::{Button, CopyButton};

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
pub fn Sharing(
    list: List,
    /// The page's own buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let link = Puzzle::List(list.clone()).link(&page::site_url());
    let (modules, length) = (Modules::of(&link), link.len());
    let to = |route: Route, label: String| {
        view! {
            <a class="button" href=href_with(route, fragment::of(&link))>
                {label}
            </a>
        }
    };
    let to_projector = modules.is_some().then(|| to(Route::Lists, say!(lists.show_qr_code)));
    let [to_teams, to_print] = [Route::Teams, Route::Print].map(|route| to(route, route.name()));
    let link = StoredValue::new(link);
    view! {
        <div class="sharing">
            <LinkField link=move || link.get_value() />
            <div class="row">
                {maybe(children.map(|children| children()))}
                <CopyButton label=say!(lists.copy_link) text=move || link.get_value() />
            </div>
            <div class="choices">{maybe(to_projector)} {to_teams} {to_print}</div>
            {maybe((length > LONG_LINK).then(|| view! { <LongLink list length /> }))}
            <QrPicture modules />
        </div>
    }
}

#[component]
fn LongLink(list: List, length: usize) -> impl IntoView {
    let (Shell { router, prompts, .. }, store) = (Shell::get(), ListStore::get());
    let list = StoredValue::new(list);
    let split = move || {
        let name = |name: &str, number, total| say!(lists.part_name, name, number, total);
        let parts = lists::split(&list.read_value(), &page::site_url(), name);
        match store.change(|lists| lists.add_own(&parts)) {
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
