//! A game's panel, its main button and its result.

use leptos::prelude::*;

use super::scene::Scene;
use crate::play::HintCost;
use crate::rules::Outcome;
use crate::text::{self, say};
use crate::web::routes::Route;
use crate::web::ui::{GameLinks, true_or_false};

/// Its children are a `.stage` and its `.controls`, side by side on a low screen.
#[component]
pub fn Cabinet(
    game: Route,
    class: &'static str,
    scene: Scene,
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class=["cabinet game ", class].concat()
            data-phase=move || scene.phase().key().to_owned()
        >
            <GameLinks />
            <h1 class="unseen">{game.name()}</h1>
            {children()}
        </div>
    }
}

/// The button that does what Enter does.
#[component]
pub fn MainButton(
    scene: Scene,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let is_held =
        Signal::derive(move || scene.is_holding_result() || scene.shell.second_press.holds_enter());
    let press = move |_| {
        if !scene.is_holding_result() {
            on_press.run(());
        }
    };
    view! {
        <button type="button" class="button go" aria-disabled=true_or_false(is_held) on:click=press>
            {move || label.get()}
        </button>
    }
}

/// Hint, with its cost below its name.
#[component]
pub fn HintButton(cost: Signal<HintCost>, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let said = move || text::game::hint_cost(cost.get());
    view! {
        <button
            type="button"
            class="button hint"
            title=move || said().1
            on:click=move |_| on_press.run(())
        >
            {say!(game.hint)}
            " "
            <small>{move || said().0}</small>
        </button>
    }
}

/// The lead and the facts of a result, above its debrief.
#[component]
pub fn ResultCard(
    outcome: Outcome,
    /// A headline in bold, and whatever follows it on its line.
    lead: AnyView,
    #[prop(into)] facts: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class="card"
            data-testid="result"
            data-outcome=if outcome == Outcome::Won { "won" } else { "lost" }
        >
            <p>{lead} " " {move || facts.get()}</p>
            {children()}
        </div>
    }
}

/// The lead of a result that has no verdict.
pub fn headline(text: String) -> AnyView {
    view! { <b>{text}</b> }.into_any()
}
