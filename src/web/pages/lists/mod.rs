//! The shelf of lists, and sharing one.

mod projector;
mod qr_code;
mod released_draft;
mod sharing;
mod shelf;

use self::projector::Projector;
pub(super) use self::released_draft::with_released_draft;
pub(super) use self::sharing::{Sharing, fragment_of};
use self::shelf::Shelf;
use crate::rules::link::Puzzle;
use crate::rules::list::List;
use crate::text::{self, say};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::Article;

/// With a list in its fragment, it shows that list's QR code instead.
#[component]
pub fn ListsPage() -> impl IntoView {
    match list_in_address() {
        Some(Ok(list)) => view! { <Projector list /> }.into_any(),
        Some(Err(cause)) => view! { <NoList cause /> }.into_any(),
        None => view! {
            <Article title=Route::Lists.name()>
                <Shelf />
            </Article>
        }
        .into_any(),
    }
}

/// The list in the page's fragment, if that is meant to hold one.
pub(super) fn list_in_address() -> Option<Result<List, String>> {
    let fragment = Shell::get().router.location().fragment;
    Puzzle::is_meant_by(&fragment).then(|| list_in(&fragment))
}

/// The list in a link, or why there is none.
pub(super) fn list_in(link: &str) -> Result<List, String> {
    match Puzzle::from_link(link).map_err(text::list::link_error)? {
        Puzzle::List(list) => Ok(list),
        _ => Err(say!(lists.not_a_list)),
    }
}

#[component]
pub(super) fn NoList(cause: String) -> impl IntoView {
    view! {
        <Article title=say!(links.broken)>
            <p role="alert">{cause}</p>
        </Article>
    }
}
