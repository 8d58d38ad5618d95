//! Mastermind, in the role that the player last chose.

use crate::play::{CodeTable, Role};
use leptos::prelude::*;

use crate::web::components::{Breaker, Maker, When};
use crate::web::state::App;

#[component]
pub fn Mastermind() -> impl IntoView {
    let store = App::get().store;
    let role = move || store.read().settings.role;
    view! {
        <When is=move || role() == Role::Breaker>
            <Breaker table=CodeTable::Mastermind />
        </When>
        <When is=move || role() == Role::Maker>
            <Maker />
        </When>
    }
}
