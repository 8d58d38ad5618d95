//! The page for an address that has none.

use leptos::prelude::*;

use crate::text::say;
use crate::web::routes::Route;
use crate::web::ui::{Article, Link};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <Article title=Route::NotFound.name()>
            <div class="word lost-page" role="img" aria-label="404">
                <span>
                    <b class="tile found">"4"</b>
                    <b class="tile hidden"></b>
                    <b class="tile found">"4"</b>
                </span>
            </div>
            <p>{say!(lost.nothing_here)}</p>
            <Link to=Route::Decrypt class="button go">
                {say!(lost.go_home)}
            </Link>
        </Article>
    }
}
