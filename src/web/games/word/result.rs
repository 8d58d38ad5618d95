//! A finished round.

use crate::rules::Outcome;
use crate::play::WordTable;
use crate::text::word as said;
use crate::rules::word;
use leptos::prelude::*;

use super::{LoadNews, When, live, maybe};
use crate::web::browser::events::after_paint;
use crate::web::lazy::ResultParts;
use crate::web::state::{Load, Phase, WordGame};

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
    let (parts, texts) = (ResultParts::get(), game.app.texts);
    let is_decrypt =
        move || game.round.read().as_ref().is_some_and(|round| round.rules().level().is_some());
    let file = move || match game.table {
        WordTable::Hangman => Some(game.category_file()),
        _ => is_decrypt().then(|| MEANINGS.into()),
    };
    let fetch = move |file: Option<String>| {
        parts.fetch();
        file.into_iter().for_each(|file| texts.fetch(file));
    };
    // Once when the round begins, and once more when it ends in case that failed.
    let stage = Memo::new(move |_| {
        game.round.read().as_ref().map(|round| (round.is_under_way(), round.outcome().is_some()))
    });
    Effect::new(move || {
        if stage.get().is_some_and(|(is_under_way, is_over)| is_under_way || is_over) {
            let file = untrack(file);
            after_paint(move || fetch(file));
        }
    });
    let load = move || {
        parts.progress().and(file().map_or(Load::Ready(()), |file| texts.get(&file).progress()))
    };
    let result = move || {
        let round = game.round.get()?;
        let (outcome, verdict) = (round.outcome()?, said::verdict(&round).to_owned());
        let facts = move || {
            let meanings = texts.get(MEANINGS).ready().filter(|_| is_decrypt()).unwrap_or_default();
            said::facts(&round, game.streak(), word::meaning(meanings, round.secret().as_str()))
        };
        Some(view! {
            <ResultCard outcome verdict facts>
                {parts.show(|parts| parts.debrief, game)}
                <LoadNews what="The debrief" load on_retry=move || fetch(file()) />
            </ResultCard>
        })
    };
    live(move || maybe(result()))
}

/// The Share button of a finished word round.
#[component]
pub fn ShareWord(game: WordGame) -> impl IntoView {
    view! { <When is=move || game.turn.is(Phase::Over)>{ResultParts::get().show(|parts| parts.share, game)}</When> }
}
