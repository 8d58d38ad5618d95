//! The look back at a round.

use crate::text::chart;
use leptos::prelude::*;

use super::Chart;
use crate::web::browser::page;

/// Open where there is room, and folded where it would push Play out of view.
#[component]
pub fn Debrief(
    chart: chart::Chart,
    /// A closing sentence.
    #[prop(optional)]
    footnote: String,
) -> impl IntoView {
    request_animation_frame(|| {
        if let Some(details) = page::find("details.debrief") {
            let _ = details.set_attribute("open", "");
            if page::overflows() {
                let _ = details.remove_attribute("open");
            }
        }
    });
    view! { <details class="debrief"><summary>"Debrief"</summary><Chart chart /><p>{footnote}</p></details> }
}
