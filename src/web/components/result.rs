//! A finished round.

use decrypt::Outcome;
use decrypt::say::{sentences, word as said};
use decrypt::word::{self, Debrief};
use leptos::prelude::*;

use super::WordDebrief;
use crate::web::state::WordGame;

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
            <p><b>{verdict}</b>" "{move || facts.get()}</p>
            {children()}
        </div>
    }
}

/// The result of a word round, once there is one.
#[component]
pub fn WordResult(game: WordGame) -> impl IntoView {
    move || {
        let round = game.round.get()?;
        let is_decrypt = round.rules().level().is_some();
        if is_decrypt && round.turns() > 0 {
            game.app.texts.prefetch(MEANINGS.into());
        }
        let (outcome, verdict) = (round.outcome()?, said::verdict(&round).to_owned());
        let debrief = Debrief::of(&round, &untrack(|| game.words(&round)));
        let facts = move || {
            let meanings = game.app.texts.get(MEANINGS).filter(|_| is_decrypt).unwrap_or_default();
            let answer = said::explained(&round, word::meaning(meanings, round.secret().as_str()));
            let counts = if is_decrypt { String::new() } else { said::summary(&round) };
            sentences(&[&answer, &counts, &game.score_change(&round)])
        };
        Some(view! {
            <ResultCard outcome verdict facts>
                {debrief.map(|debrief| view! { <WordDebrief debrief /> })}
            </ResultCard>
        })
    }
}
