//! Skill over the recent rounds.

use leptos::prelude::*;

use crate::text::stats as said;

/// A column a round. Nothing, before any round has a skill.
#[component]
pub fn SkillChart(skills: Vec<u8>) -> impl IntoView {
    let column = |skill: &u8| {
        view! { <i style=("--share", format!("{skill}%")) title=skill.to_string()></i> }
    };
    said::mean_skill(&skills).map(|caption| {
        view! {
            <figure class="skills">
                <figcaption>{caption}</figcaption>
                <div role="img" aria-label=said::each_skill(&skills)>
                    {skills.iter().map(column).collect_view()}
                </div>
            </figure>
        }
    })
}
