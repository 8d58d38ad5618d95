//! A bar chart that is also its own text equivalent: a table.

use leptos::prelude::*;

use crate::text::chart::{Bar, Chart};

#[component]
pub fn BarChart(chart: Chart) -> impl IntoView {
    let row = |bar: &Bar| {
        view! {
            <tr
                class=if bar.bad { "bad" } else { "" }
                style=("--share", format!("{}%", chart.share(bar, 100)))
            >
                <th scope="row" translate="no">
                    {bar.label.clone()}
                </th>
                {bar.cells.iter().map(|cell| view! { <td>{cell.clone()}</td> }).collect_view()}
            </tr>
        }
    };
    let heading = |heading: &String| view! { <th scope="col">{heading.clone()}</th> };
    let note = |note: &String| view! { <p class="note">{note.clone()}</p> };
    view! {
        <table class="chart">
            <thead>
                <tr>{chart.headings.iter().map(heading).collect_view()}</tr>
            </thead>
            <tbody>{chart.rows.iter().map(row).collect_view()}</tbody>
        </table>
        {chart.notes.iter().map(note).collect_view()}
    }
}
