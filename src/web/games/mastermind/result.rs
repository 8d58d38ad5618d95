//! A finished round of breaking a code, and the verdict that follows it.

use leptos::prelude::*;

use super::adviser::AdviserNews;
use super::breaker_game::BreakerGame;
use super::pegs::Pegs;
use crate::rules::Outcome;
use crate::rules::mastermind::{Round, Verdict, reviews};
use crate::text::{debrief, mastermind as said, say};
use crate::web::browser::tasks;
use crate::web::games::shared::{Debrief, ResultCard, headline, skill_figure};
use crate::web::ui::{FIGURE, with_figure};

#[component]
pub fn CodeResult(game: BreakerGame) -> impl IntoView {
    move || {
        let round = game.round.get()?;
        let outcome = round.outcome()?;
        Some(untrack(|| view! { <Finished game round outcome /> }.into_any()))
    }
}

#[component]
fn Finished(game: BreakerGame, round: Round, outcome: Outcome) -> impl IntoView {
    let (lead, code, judged) =
        (headline(said::headline(&round)), round.secret(), judge(game, round.clone()));
    let verdict = move || judged.get().flatten();
    Effect::new(move || _ = verdict().inspect(|verdict| untrack(|| game.rate(verdict))));
    view! {
        <ResultCard outcome lead facts=move || said::facts(&round, game.streak.get())>
            <p class="code-verdict" aria-live="polite">
                {move || verdict().as_ref().map(figures)}
            </p>
            <Show when=move || outcome == Outcome::Lost>
                <Pegs code />
            </Show>
            <AdviserNews adviser=game.adviser />
            {move || verdict().map(|it| view! { <Debrief chart=debrief::of_code(&it) /> })}
        </ResultCard>
    }
}

/// A verdict takes a search for each row and for each of par's, so it is worked out a little at a
/// time, once the result is on screen.
fn judge(game: BreakerGame, round: Round) -> LocalResource<Option<Verdict>> {
    LocalResource::new(move || {
        let (codebreaker, round) = (game.adviser.get(), round.clone());
        async move {
            let codebreaker = codebreaker?;
            tasks::painted().await;
            let reviews = tasks::gather(reviews(&round, codebreaker)).await;
            let par_rows = tasks::gather(codebreaker.rows_against(round.secret())).await;
            Some(Verdict { round, reviews, par_rows })
        }
    })
}

fn figures(verdict: &Verdict) -> AnyView {
    view! {
        <span class=if verdict.is_under_par() {
            "under-par"
        } else {
            ""
        }>
            {said::against_par(verdict)} " "
            {with_figure(&say!(verdict.par, par = FIGURE), "par", verdict.par())} " "
            {skill_figure(verdict.skill())}
        </span>
    }
    .into_any()
}
