//! The look back at a round.

use leptos::html::Details;
use leptos::prelude::*;

use crate::text::chart::Chart;
use crate::text::say;
use crate::web::browser::{page, tasks};
use crate::web::ui::{BarChart, FIGURE, with_figure};

/// A verdict's last sentence, where the round has a skill.
pub fn skill_figure(skill: Option<u8>) -> Option<AnyView> {
    skill.map(|it| with_figure(&say!(verdict.skill, skill = FIGURE), "skill", it.into()))
}

/// Open where there is room, and folded where it would push Play out of view.
#[component]
pub fn Debrief(chart: Chart) -> impl IntoView {
    let details = NodeRef::<Details>::new();
    tasks::next_frame(move || {
        if let Some(details) = details.try_get_untracked().flatten() {
            details.set_open(true);
            details.set_open(!page::overflows());
        }
    });
    view! {
        <details class="debrief" node_ref=details>
            <summary>{say!(debrief.debrief)}</summary>
            <BarChart chart />
        </details>
    }
}
