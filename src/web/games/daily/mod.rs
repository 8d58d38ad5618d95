//! The daily word: today's, a date's, or the calendar of them all.

mod board;
mod calendar;

use std::time::Duration;

use self::board::DailyBoard;
pub use self::calendar::Calendar;
use crate::play::daily::Daily;
use crate::rules::calendar::Day;
use crate::rules::link::daily::{NotADate, date_in};
use crate::text::{self, say};
use crate::web::browser::{clock, tasks};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Link};

const CLOCK_TICK: Duration = Duration::from_secs(15);

#[component]
pub fn DailyPage() -> impl IntoView {
    let Shell { router, today, .. } = Shell::get();
    today.set(clock::today());
    tasks::every(CLOCK_TICK, move || today.set(clock::today()));
    let fragment = router.location().fragment;
    match date_in(&fragment) {
        Ok(None) if fragment == calendar::FRAGMENT => calendar::PastDailies().into_any(),
        Ok(None) => view! { <DailyBoard table=Daily::default() /> }.into_any(),
        Ok(Some(day)) => view! { <Dated day /> }.into_any(),
        Err(NotADate) => view! { <NotOpen cause=|| say!(daily.not_a_date) /> }.into_any(),
    }
}

/// A date's word. One that is still to come opens by itself at midnight.
#[component]
fn Dated(day: Day) -> impl IntoView {
    let Shell { store, today, .. } = Shell::get();
    let saved = store.open(Daily::default());
    let closed = Memo::new(move |_| saved.read().check(day, today.get()).err());
    move || match closed.get() {
        None => untrack(|| view! { <DailyBoard table=Daily::on(day) /> }.into_any()),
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
