//! What stands in for a page that has not arrived.

use leptos::prelude::*;

use crate::text::{say, sentences};
use crate::web::browser::fetch::Fault;
use crate::web::browser::history;
use crate::web::state::advice;
use crate::web::ui::{Article, Button, GameLinks};

/// The page is on its way.
#[component]
pub fn Awaited() -> impl IntoView {
    view! {
        <div class="cabinet game awaited">
            <GameLinks />
            <p role="status">{say!(site.loading)}</p>
        </div>
    }
}

/// The page exists, but did not arrive.
#[component]
pub fn NotLoaded(fault: Fault, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let reload = move || match fault {
        // Only a new load learns the names of a later deploy's files.
        Fault::Missing => history::reload(),
        _ => on_retry.run(()),
    };
    view! {
        <Article title=say!(site.page_failed)>
            <p role="alert">{sentences(&[advice(fault), say!(site.progress_safe)])}</p>
            <Button label=say!(site.reload) class="go" on_press=reload />
        </Article>
    }
}
