//! What stands in for a page that cannot be shown.

use crate::web::routes::Route;
use leptos::prelude::*;

use crate::web::browser::fetch::Fault;
use crate::web::components::{Button, GameLinks, Link, Sheet};
use crate::web::state::advice;

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Sheet title="Page not found">
            <div class="word lost-page" role="img" aria-label="404">
                <span><b class="tile found">"4"</b><b class="tile hidden"></b><b class="tile found">"4"</b></span>
            </div>
            <p>"There is nothing to decrypt at this address."</p>
            <Link to=Route::Decrypt class="button go">"Go home"</Link>
        </Sheet>
    }
}

/// The page's code is on its way.
#[component]
pub fn Awaited() -> impl IntoView {
    view! {
        <div class="cabinet game awaited">
            <GameLinks />
            <p role="status">"Loading…"</p>
        </div>
    }
}

/// The page exists, but its code did not arrive.
#[component]
pub fn NotLoaded(fault: Fault, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let reload = move || match fault {
        // Only a new load learns the names of a later deploy's files.
        Fault::Missing => _ = window().location().reload(),
        _ => on_retry.run(()),
    };
    view! {
        <Sheet title="This page could not be loaded">
            <p role="alert">{[advice(fault), " Your progress is safe."].concat()}</p>
            <Button label="Reload" class="go" on_press=reload />
        </Sheet>
    }
}
