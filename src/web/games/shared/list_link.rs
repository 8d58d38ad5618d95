//! The list in a page's address.

use crate::play::homework::Device;
use crate::rules::link::{Attempt, HandIn, Puzzle, fragment};
use crate::rules::list::{Activity, List};
use crate::text::{self, say};
use crate::web::browser::random;
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::{Shell, href_with};
use crate::web::ui::{Article, Button, Link};

/// What follows the `#` of a list's link. It opens the list on any route that takes one.
pub fn fragment_of(list: &List) -> String {
    fragment::of(&Puzzle::List(list.clone()).link("")).into()
}

/// The address at which a list is played.
pub fn href_to_play(list: &List) -> String {
    href_with(Route::at(list.setup().activity.key()), &fragment_of(list))
}

/// The list in the page's fragment, if that is meant to hold one.
pub fn list_in_address() -> Option<Result<List, String>> {
    let fragment = Shell::get().router.location().fragment;
    Puzzle::is_meant_by(&fragment).then(|| list_in(&fragment))
}

/// The list in a link, or why there is none.
pub fn list_in(link: &str) -> Result<List, String> {
    match Puzzle::from_link(link) {
        Ok(Puzzle::List(list)) => Ok(list),
        Err(error) if HandIn::from_link(link).ok().flatten().is_none() => {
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

/// Takes a finished pass to the page where it gets a name and a link.
#[component]
pub fn HandInButton(
    list: StoredValue<List>,
    activity: Activity,
    /// The number of the pass, and how often it missed each word.
    #[prop(into)]
    result: Signal<(u32, Vec<u8>)>,
    #[prop(default = "")] class: &'static str,
) -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let device = store.open(Device::default());
    let hand_in = move || {
        let ((pass, misses), mut number) = (result.get(), 0);
        device.change(|device| number = device.number(random::shuffle()));
        let unsigned =
            HandIn::new(&list.read_value(), activity, Attempt::new(number, pass, &misses));
        router.go_to_path(&href_with(Route::HandIn, &unsigned.fragment()));
    };
    view! { <Button label=Route::HandIn.name() class on_press=hand_in /> }
}
