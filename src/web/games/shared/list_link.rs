//! The list in a page's address.

use leptos::prelude::*;

use crate::rules::link::{HandIn, Puzzle, fragment};
use crate::rules::list::{Activity, List, Setup};
use crate::text::{self, say};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href_with};
use crate::web::ui::{Article, Link};

/// What follows the `#` of a list's link. It opens the list on any route that takes one.
pub fn fragment_of(list: &List) -> String {
    fragment::of(&Puzzle::List(list.clone()).link("")).into()
}

/// The address at which a list is played.
pub fn href_to_play(list: &List, activity: Activity) -> String {
    let list = list.clone().with_setup(Setup { activity, ..list.setup() });
    href_with(Route::at(activity.key()), &fragment_of(&list))
}

/// The list in the page's fragment, if that is meant to hold one, or a later edition of it.
pub fn list_in_address() -> Option<Result<List, String>> {
    let fragment = Shell::get().router.location().fragment;
    Puzzle::is_meant_by(&fragment)
        .then(|| Ok(ClassroomStore::get().read().to_play(list_in(&fragment)?)))
}

/// The list in a link, or why there is none.
pub fn list_in(link: &str) -> Result<List, String> {
    match Puzzle::from_link(link) {
        Ok(Puzzle::List(list)) => Ok(list),
        Err(error) if HandIn::all_in(link).unwrap_or_default().is_empty() => {
            Err(text::list::link_error(error))
        }
        _ => Err(say!(links.not_a_list)),
    }
}

/// A page that is nothing without a list in its address.
pub fn with_list(page: Route, draw: fn(List) -> AnyView) -> AnyView {
    match list_in_address() {
        Some(Ok(list)) => draw(list),
        Some(Err(cause)) => view! { <BadLink cause /> }.into_any(),
        None => view! { <NeedsList page /> }.into_any(),
    }
}

#[component]
pub fn NeedsList(page: Route) -> impl IntoView {
    view! {
        <Article title=page.name()>
            <p class="personal">{say!(links.needs_list)}</p>
            <Link to=Route::Lists class="button go personal" />
        </Article>
    }
}

#[component]
pub fn BadLink(cause: String) -> impl IntoView {
    view! {
        <Article title=say!(links.broken)>
            <p role="alert">{cause}</p>
            <Link to=Route::Decrypt class="button go">
                {say!(site.play_decrypt)}
            </Link>
        </Article>
    }
}
