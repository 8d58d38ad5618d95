//! The dailies, a month at a time.

use crate::play::daily::{Daily, DailyResult};
use crate::rules::calendar::Day;
use crate::text::{self, say};
use crate::web::browser::clock;
use crate::web::prelude::*;
use crate::web::state::Shell;
use crate::web::ui::Button;

#[component]
pub fn Calendar() -> impl IntoView {
    let daily = Shell::get().store.open(Daily::default());
    let today = clock::today();
    let months_back = RwSignal::new(0);
    let month = move || today.month().plus(-months_back.get());
    let is_earliest =
        move || daily.read().results().first_day().is_none_or(|first| first.month() >= month());

    let cell = move |day: Day| {
        let result = daily.read().results().on(day);
        let class = match result {
            Some(DailyResult::Won { .. }) => "won",
            Some(DailyResult::Lost) => "lost",
            Some(DailyResult::Unknown(_)) | None => "",
        };
        view! {
            <li class=class style=("grid-column", (day.weekday() + 1).to_string())>
                <span aria-hidden=result.is_some().to_string()>{day.of_month().to_string()}</span>
                <span class="unseen">
                    {result.map(|result| text::stats::day(day, result)).unwrap_or_default()}
                </span>
            </li>
        }
    };
    let weekday = |name: String| view! { <i>{name}</i> };
    view! {
        <div class="calendar">
            <div class="row">
                <Button
                    label=say!(stats.earlier)
                    waiting=is_earliest
                    on_press=move || *months_back.write() += 1
                />
                <h3 aria-live="polite">{move || text::daily::month(month())}</h3>
                <Button
                    label=say!(stats.later)
                    waiting=move || months_back.get() == 0
                    on_press=move || *months_back.write() -= 1
                />
            </div>
            <p aria-hidden="true">
                {text::daily::weekdays().into_iter().map(weekday).collect_view()}
            </p>
            <ol>{move || month().days().map(cell).collect_view().into_any()}</ol>
        </div>
    }
}
