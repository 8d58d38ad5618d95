//! The shelf of lists, and sharing one.

mod list_page;
mod projector;
mod qr_code;
mod released_draft;
mod setup;
mod sharing;
mod shelf;

use leptos::prelude::*;

pub use self::list_page::ListPage;
use self::projector::Projector;
pub(super) use self::qr_code::{Modules, QrPicture};
pub(super) use self::released_draft::shelve_released_draft;
pub(super) use self::setup::SetupChoice;
pub(super) use self::sharing::{LinkField, link_to};
use self::shelf::Shelf;
use crate::web::games::shared::{BadLink, list_in_address};
use crate::web::routes::Route;
use crate::web::ui::Article;

/// With a list in its fragment, it shows that list's QR code instead.
#[component]
pub fn ListsPage() -> impl IntoView {
    match list_in_address() {
        Some(Ok(list)) => view! { <Projector list /> }.into_any(),
        Some(Err(cause)) => view! { <BadLink cause /> }.into_any(),
        None => view! {
            <Article title=Route::Lists.name()>
                <Shelf />
            </Article>
        }
        .into_any(),
    }
}
