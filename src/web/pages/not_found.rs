//! The 404 page.

use decrypt::route::Route;
use leptos::prelude::*;

use crate::web::components::{Link, Sheet};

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
