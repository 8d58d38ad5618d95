//! The daily word: today's, a date's, or the calendar of them all.

mod board;
mod calendar;

use std::time::Duration;

use leptos::prelude::*;

use self::board::DailyBoard;
pub use self::calendar::Calendar;
use crate::play::daily::Daily;
use crate::rules::calendar::Day;
use crate::rules::language::Language;
use crate::rules::link::daily::{NotADate, date_in, language_in};
use crate::rules::word::lexicon::SCHEDULE;
use crate::text::{self, say, spoken};
use crate::web::browser::{clock, tasks};
use crate::web::routes::Route;
use crate::web::state::{Load, Shell};
use crate::web::ui::{Article, Link, LoadNews};

const CLOCK_TICK: Duration = Duration::from_secs(15);

#[component]
pub fn DailyPage() -> impl IntoView {
    let Shell { router, words, today, .. } = Shell::get();
    today.set(clock::today());
    tasks::every(CLOCK_TICK, move || today.set(clock::today()));
    let fragment = router.location().fragment;
    match date_in(&fragment) {
        Ok(None) if fragment == calendar::FRAGMENT => calendar::PastDailies().into_any(),
        Ok(None) => view! { <DailyBoard host=Daily::of(words) /> }.into_any(),
        Ok(Some(day)) => {
            view! { <Dated language=language_in(&fragment, spoken()) day /> }.into_any()
        }
        Err(NotADate) => view! { <NotOpen cause=|| say!(daily.not_a_date) /> }.into_any(),
    }
}

/// A date's word. One that is still to come opens by itself at midnight.
#[component]
fn Dated(language: Language, day: Day) -> impl IntoView {
    let Shell { store, downloads, today, .. } = Shell::get();
    let saved = store.open(Daily::of(language));
    // It may be another language's than the player's own.
    let fetch = move || downloads.fetch_for_rules(language, SCHEDULE);
    let schedule = Memo::new(move |_| downloads.get(language, SCHEDULE).progress());
    fetch();
    let closed = Memo::new(move |_| saved.read().check(day, today.get()).err());
    move || match closed.get() {
        None if schedule.get() == Load::Ready(()) => {
            untrack(|| view! { <DailyBoard host=Daily::on(language, day) /> }.into_any())
        }
        None => view! {
            <Article title=Route::Daily.name()>
                <LoadNews
                    load=move || schedule.get()
                    while_pending=say!(site.loading)
                    on_failure=String::new()
                    retry=fetch
                />
            </Article>
        }
        .into_any(),
        Some(why) => {
            let cause =
                move || text::daily::closed(why, day, today.get(), clock::minutes_to_midnight());
            view! { <NotOpen cause /> }.into_any()
        }
    }
}

#[component]
fn NotOpen(#[prop(into)] cause: Signal<String>) -> impl IntoView {
    view! {
        <Article title=say!(daily.not_open)>
            <p role="status">{move || cause.get()}</p>
            <Link to=Route::Daily class="button go">
                {say!(daily.play_today)}
            </Link>
        </Article>
    }
}
