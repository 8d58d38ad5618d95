//! The dailies, a month at a time. Each date that can be played is a link to it.

use leptos::prelude::*;

use crate::play::daily::{Daily, DailyResult};
use crate::play::save::Part;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::{daily, link};
use crate::text::{self, say};
use crate::web::browser::clock;
use crate::web::routes::Route;
use crate::web::state::{Shell, href_with};
use crate::web::ui::{Article, Button};

/// Of the daily's route, for the calendar's own page.
pub(super) const FRAGMENT: &str = "calendar";

pub(super) fn address() -> String {
    href_with(Route::Daily, FRAGMENT)
}

#[component]
pub(super) fn PastDailies() -> impl IntoView {
    view! {
        <Article title=say!(calendar.past_dailies)>
            <p>{say!(calendar.any_date)}</p>
            <Calendar language=Shell::get().words />
        </Article>
    }
}

#[component]
pub fn Calendar(language: Language) -> impl IntoView {
    let Shell { store, today, .. } = Shell::get();
    today.set(clock::today());
    let today = Memo::new(move |_| today.get());
    let saved = store.open(Daily::of(language));
    let months_back = RwSignal::new(0);
    let month = move || today.get().month().plus(-months_back.get());
    let days = move || {
        let cell = |day: Day| {
            let column = (day.weekday() + 1).to_string();
            view! { <li style=("grid-column", column)>{date(&saved.read(), day, today.get())}</li> }
        };
        month().days().map(cell).collect_view().into_any()
    };
    let weekday = |name: String| view! { <i>{name}</i> };
    let key = [
        ("day won", say!(calendar.key_won)),
        ("day lost", say!(calendar.key_lost)),
        ("day won late", say!(calendar.key_late)),
        ("day begun", say!(calendar.key_begun)),
        ("day today", say!(calendar.key_today)),
    ];
    let mark = |(class, meaning): (&'static str, String)| view! { <i class=class>{meaning}</i> };
    view! {
        <div class="calendar">
            <div class="row">
                <Button
                    label=say!(calendar.earlier)
                    waiting=move || month() <= daily::FIRST_DAY.month()
                    on_press=move || *months_back.write() += 1
                />
                <b class="month" aria-live="polite">
                    {move || text::daily::month(month())}
                </b>
                <Button
                    label=say!(calendar.later)
                    waiting=move || months_back.get() == 0
                    on_press=move || *months_back.write() -= 1
                />
            </div>
            <p class="weekdays" aria-hidden="true">
                {text::daily::weekdays().into_iter().map(weekday).collect_view()}
            </p>
            <ol>{days}</ol>
            <p class="marks-key" aria-hidden="true">
                {key.into_iter().map(mark).collect_view()}
            </p>
        </div>
    }
}

fn date(daily: &Daily, day: Day, today: Day) -> AnyView {
    let number = day.of_month().to_string();
    if daily.check(day, today).is_err() {
        return view! { <span class="day">{number}</span> }.into_any();
    }
    let (played, is_begun) = (daily.results().on(day), daily.is_begun(day));
    let result = match played.map(|played| played.result) {
        Some(DailyResult::Won { .. }) => " won",
        Some(DailyResult::Lost) => " lost",
        None if is_begun => " begun",
        Some(DailyResult::Unknown(_)) | None => "",
    };
    let late = if played.is_some_and(|played| played.is_late) { " late" } else { "" };
    let (now, current) = if day == today { (" today", "date") } else { ("", "false") };
    view! {
        <a
            class=["day", result, late, now].concat()
            href=href_with(
                Route::Daily,
                &link::daily::fragment(day, daily.language(), text::spoken()),
            )
            aria-label=text::daily::day(day, played, is_begun)
            aria-current=current
        >
            {number}
        </a>
    }
    .into_any()
}
