//! The dailies, a month at a time.

use crate::rules::calendar::Day;
use crate::play::DailyResult;
use crate::text as say;
use leptos::prelude::*;

use super::{Button, each, live};
use crate::web::browser::clock;
use crate::web::state::App;

#[component]
pub fn Calendar() -> impl IntoView {
    let store = App::get().store;
    let today = clock::today();
    let months_back = RwSignal::new(0);
    let month = move || today.month().plus(-months_back.get());
    let is_earliest =
        move || store.read().dailies().first_day().is_none_or(|first| first.month() >= month());

    let cell = move |day: Day| {
        let result = store.read().dailies().on(day);
        let class = match result {
            Some(DailyResult::Won { .. }) => "won",
            Some(DailyResult::Lost) => "lost",
            None => "",
        };
        view! {
            <li class=class style=("grid-column", (day.weekday() + 1).to_string())>
                {day.of_month().to_string()}
                <span class="unseen">{result.map(|result| format!(": {}", say::word::daily_result(result))).unwrap_or_default()}</span>
            </li>
        }
    };
    view! {
        <div class="calendar">
            <div class="row">
                <Button label="Earlier" waiting=is_earliest on_press=move || *months_back.write() += 1 />
                <h3 aria-live="polite">{live(move || month().to_string())}</h3>
                <Button label="Later" waiting=move || months_back.get() == 0 on_press=move || *months_back.write() -= 1 />
            </div>
            <p aria-hidden="true"><i>"Mo"</i><i>"Tu"</i><i>"We"</i><i>"Th"</i><i>"Fr"</i><i>"Sa"</i><i>"Su"</i></p>
            <ol>{live(move || each(month().days(), cell))}</ol>
        </div>
    }
}
