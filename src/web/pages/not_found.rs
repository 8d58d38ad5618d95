//! What stands in for a page that cannot be shown.

use decrypt::route::Route;
use leptos::prelude::*;

use crate::web::components::{Button, Link, Sheet};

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

/// The page exists, but its code did not arrive.
#[component]
pub fn NotLoaded() -> impl IntoView {
    view! {
        <Sheet title="This page could not be loaded">
            <p role="alert">"Check your connection and reload. Your progress is safe."</p>
            <Button label="Reload" class="go" on_press=|| _ = window().location().reload() />
        </Sheet>
    }
}
