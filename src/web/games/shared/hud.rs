//! The figures above a board.

use crate::play::Streak;
use leptos::prelude::*;

use super::{each, live, maybe};

/// A labelled value.
#[component]
pub fn Readout(
    label: &'static str,
    /// Its `data-testid`.
    name: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=["readout ", name].concat()>
            <small>{label}</small>
            <b data-testid=name translate="no">{live(move || value.get())}</b>
            {maybe(children.map(|children| children()))}
        </div>
    }
}

/// The streak, with the best beside it. A round from a link has none, and says so.
#[component]
pub fn Score(#[prop(into)] streak: Signal<Option<Streak>>) -> impl IntoView {
    let figures = move || streak.get().unwrap_or_default();
    if streak.get_untracked().is_none() {
        return view! { <Readout label="Shared puzzle" name="unscored" value=move || "Not scored".to_owned() /> }.into_any();
    }
    view! {
        <Readout label="Score" name="score" value=move || figures().current.to_string()>
            <span>{live(move || format!("best {}", figures().best))}</span>
        </Readout>
    }
    .into_any()
}

/// What is left of the round's allowance, as a number and as a row of pips.
#[component]
pub fn Attempts(
    label: &'static str,
    /// How many are left, and how many there were.
    #[prop(into)]
    count: Signal<(u8, u8)>,
) -> impl IntoView {
    let pips = move || {
        let (left, all) = count.get();
        each(0..all, |pip| view! { <i class=if pip < left { "lit" } else { "" }></i> })
    };
    view! {
        <Readout label name="attempts" value=move || count.get().0.to_string()>
            <span class="pips" aria-hidden="true">{live(pips)}</span>
        </Readout>
    }
}
