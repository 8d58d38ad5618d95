//! A bar chart that is also its own text equivalent: a table.

use crate::text::chart::{self, Bar};
use leptos::prelude::*;

use super::each;

#[component]
pub fn Chart(chart: chart::Chart) -> impl IntoView {
    let row = |bar: &Bar| {
        view! {
            <tr class=if bar.bad { "bad" } else { "" } style=("--share", format!("{}%", chart.share(bar, 100)))>
                <th scope="row" translate="no">{bar.label.clone()}</th>
                {each(&bar.cells, |cell| view! { <td>{cell.clone()}</td> })}
            </tr>
        }
    };
    view! {
        <table class="chart">
            <thead>
                <tr>{each(chart.headings, |&heading| view! { <th scope="col">{heading}</th> })}</tr>
            </thead>
            <tbody>{each(&chart.rows, row)}</tbody>
        </table>
    }
}
