//! A finished round.

use decrypt::Outcome;
use decrypt::say::word as said;
use decrypt::word;
use leptos::prelude::*;

use super::{When, live, maybe};
use crate::web::browser::events::after_paint;
use crate::web::lazy;
use crate::web::state::{Phase, WordGame};

const MEANINGS: &str = "meanings.txt";

/// The headline and the facts of a result, above its debrief.
#[component]
pub fn ResultCard(
    outcome: Outcome,
    verdict: String,
    #[prop(into)] facts: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="card" data-testid="result" data-outcome=if outcome == Outcome::Won { "won" } else { "lost" }>
            <p><b>{verdict}</b>" "{live(move || facts.get())}</p>
            {children()}
        </div>
    }
}

/// The result of a word round, once there is one.
#[component]
pub fn WordResult(game: WordGame) -> impl IntoView {
    let result = move || {
        let round = game.round.get()?;
        let is_decrypt = round.rules().level().is_some();
        if is_decrypt && round.turns() > 0 {
            after_paint(move || {
                game.app.texts.prefetch(MEANINGS.into());
                lazy::prefetch_results();
            });
        }
        let (outcome, verdict) = (round.outcome()?, said::verdict(&round).to_owned());
        let facts = move || {
            let meanings = game.app.texts.get(MEANINGS).filter(|_| is_decrypt).unwrap_or_default();
            said::facts(&round, game.streak(), word::meaning(meanings, round.secret().as_str()))
        };
        Some(
            view! { <ResultCard outcome verdict facts>{lazy::show(Box::pin(lazy::debrief()), game)}</ResultCard> },
        )
    };
    live(move || maybe(result()))
}

/// The Share button of a finished word round.
#[component]
pub fn ShareWord(game: WordGame) -> impl IntoView {
    view! { <When is=move || game.turn.is(Phase::Over)>{lazy::show(Box::pin(lazy::share()), game)}</When> }
}
