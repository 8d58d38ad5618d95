//! A bar chart that is also its own text equivalent: a table.

use leptos::prelude::*;

/// One bar.
pub struct ChartRow {
    pub label: String,
    /// Its length, relative to the others.
    pub length: u32,
    /// Whether it is marked as a mistake.
    pub bad: bool,
    /// The bar's value, and any further columns.
    pub cells: Vec<String>,
}

#[component]
pub fn Chart(headings: &'static [&'static str], rows: Vec<ChartRow>) -> impl IntoView {
    let longest = rows.iter().map(|row| u64::from(row.length)).max().unwrap_or(0).max(1);
    let row = |row: ChartRow| {
        let share = format!("{}%", u64::from(row.length) * 100 / longest);
        view! {
            <tr class=if row.bad { "bad" } else { "" } style=("--share", share)>
                <th scope="row" translate="no">{row.label}</th>
                {row.cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="chart">
            <thead>
                <tr>{headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
