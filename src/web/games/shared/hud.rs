//! The figures above a board.

use leptos::prelude::*;

use crate::play::record::Streak;
use crate::text::say;
use crate::web::ui::Readout;

/// The streak, with the best beside it. A round from a link has none, and says so.
#[component]
pub fn Score(streak: Signal<Option<Streak>>) -> impl IntoView {
    let figures = move || streak.get().unwrap_or_default();
    if streak.try_get_untracked() == Some(None) {
        let value = || say!(game.not_scored);
        return view! { <Readout label=say!(game.shared_puzzle) key="unscored" value /> }
            .into_any();
    }
    view! {
        <Readout label=say!(game.score) key="score" value=move || figures().current.to_string()>
            <span>{move || say!(game.best, best = figures().best)}</span>
        </Readout>
    }
    .into_any()
}

/// What is left of the round's allowance, as a number and as a row of pips.
#[component]
pub fn Attempts(
    label: String,
    /// How many are left, and how many there were.
    #[prop(into)]
    count: Signal<(u8, u8)>,
) -> impl IntoView {
    let pips = move || {
        let (left, all) = count.get();
        let pip = |pip| view! { <i class=if pip < left { "lit" } else { "" }></i> }.into_any();
        (0..all).map(pip).collect_view().into_any()
    };
    view! {
        <Readout label key="attempts" value=move || count.get().0.to_string()>
            <span class="pips" aria-hidden="true">
                {pips}
            </span>
        </Readout>
    }
}

/// A list's clue. It may scroll, so it can take the focus.
#[component]
pub fn ListClue(#[prop(into)] clue: Signal<String>) -> impl IntoView {
    view! {
        <Show when=move || !clue.get().is_empty()>
            <section class="list-clue" aria-label=say!(links.clue) dir="auto" tabindex="0">
                {move || clue.get()}
            </section>
        </Show>
    }
}
