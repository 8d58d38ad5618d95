//! The line that a result of Decrypt leads with.

use leptos::prelude::*;

use super::game::WordGame;
use crate::rules::word::{Round, Verdict};
use crate::text::{say, verdict as said};
use crate::web::games::shared::skill_figure;
use crate::web::ui::{FIGURE, with_figure};

pub fn draw_verdict(game: WordGame, round: &Round) -> Option<AnyView> {
    let verdict = Verdict::of(round)?;
    game.verdict.set(Some(said::line(&verdict)));
    on_cleanup(move || _ = game.verdict.try_set(None));

    let figures = say!(verdict.figures, misses = verdict.misses, par = FIGURE);
    let view = view! {
        <span class=if verdict.debrief.is_under_par { "verdict under-par" } else { "verdict" }>
            <b>{said::headline(&verdict)}</b>
            " "
            <span class="figures">
                {with_figure(&figures, "par", verdict.debrief.par())} " "
                {skill_figure(verdict.debrief.skill())}
            </span>
            " "
            {said::fitting(&verdict)}
        </span>
    };
    Some(view.into_any())
}
