//! The look back at a round.

use decrypt::mastermind::Review;
use decrypt::say::{self, word as said};
use decrypt::word::{Debrief, Step};
use leptos::prelude::*;

use super::{Chart, ChartRow};
use crate::web::browser::page;

#[component]
pub fn WordDebrief(debrief: Debrief) -> impl IntoView {
    let row = |step: &Step| ChartRow {
        label: said::step(*step),
        length: on_log_scale(step.played.possible),
        bad: !step.hit,
        cells: vec![say::number(step.played.possible), said::chance(step.played), said::likeliest(*step)],
    };
    let rows = debrief.steps.iter().map(row).collect();
    view! {
        <Fold>
            <Chart headings=&["Guess", "Words possible", "Chance", "Likeliest"] rows />
            <p>{said::solver(&debrief)}</p>
        </Fold>
    }
}

#[component]
pub fn CodeDebrief(reviews: Vec<Review>) -> impl IntoView {
    let row = |review: &Review| ChartRow {
        label: review.row.guess.to_string(),
        length: on_log_scale(review.left),
        bad: review.ruled_out_by.is_some(),
        cells: vec![say::number(review.left), say::code::ruled_out(*review)],
    };
    let rows = reviews.iter().map(row).collect();
    view! { <Fold><Chart headings=&["Guess", "Codes left", "Ruled out"] rows /></Fold> }
}

/// Counts fall a thousandfold in a round; on a plain scale all but two bars would vanish.
fn on_log_scale(count: usize) -> u32 {
    (count as u64 + 1).pow(4).ilog2()
}

/// Open where there is room, and folded where it would push Play out of view.
#[component]
fn Fold(children: Children) -> impl IntoView {
    request_animation_frame(|| {
        if let Some(details) = page::find("details.debrief") {
            let _ = details.set_attribute("open", "");
            if page::overflows() {
                let _ = details.remove_attribute("open");
            }
        }
    });
    view! { <details class="debrief"><summary>"Debrief"</summary>{children()}</details> }
}
