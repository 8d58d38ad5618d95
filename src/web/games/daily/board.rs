//! One daily, as it is played.

use leptos::prelude::*;

use super::calendar;
use crate::play::daily::Daily;
use crate::play::save::Part;
use crate::rules::daily;
use crate::text::{self, say, share};
use crate::web::browser::tasks;
use crate::web::browser::{IS_BROWSER, clock, page};
use crate::web::games::shared::{MainButton, Phase, Score};
use crate::web::games::word::{SetWord, WordGame};
use crate::web::routes::Route;
use crate::web::state::{Saved, Shell};
use crate::web::ui::{Button, Icon, ShareButton};

const CALENDAR: &str = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";

#[component]
pub fn DailyBoard(host: Daily) -> impl IntoView {
    let Shell { store, router, prompts, today, .. } = Shell::get();
    let (language, saved) = (host.language(), store.open(host));
    tasks::on_arrival(move || saved.change(|daily| daily.open(clock::today())));
    let game = WordGame::new(saved);
    let scene = game.scene;
    tasks::on_arrival(move || {
        let mut lapse = None;
        saved.change(|daily| lapse = daily.take_lapse(clock::today()));
        scene.remark(lapse.map(|streak| say!(daily.lapsed, streak)).unwrap_or_default());
    });
    // The phase is followed too, because a reset in another tab clears the board.
    Effect::watch(
        move || (today.get(), scene.phase()),
        move |_, _, _| saved.change(|daily| daily.follow_the_date(clock::today())),
        false,
    );

    let day = move || saved.read().day().unwrap_or(today.get());
    let is_unplayed = move || saved.read().results().on(today.get()).is_none();
    let open_today = move || {
        scene.clear_remark();
        saved.change(|daily| daily.skip_to(clock::today()));
        router.go_to(Route::Daily);
    };
    let go_on = move || if is_unplayed() { open_today() } else { router.go_to(Route::Decrypt) };
    let skip_to_today = move || {
        let question = text::daily::before_skipping(saved.read().streak_at_stake(clock::today()));
        prompts.confirm(question, say!(daily.play_today), open_today);
    };

    let whose = move || text::daily::word_of(day(), saved.read().is_late(today.get()));
    let invitation = move || match saved.read().results().on(day()) {
        Some(played) => text::daily::played(language, day(), played.result),
        None if day() != today.get() => whose(),
        None => say!(daily.invitation),
    };
    let what_is_next = move || match is_unplayed() {
        true => say!(daily.ready),
        false => text::daily::next_word(clock::minutes_to_midnight()),
    };
    let go_on_label =
        move || if is_unplayed() { say!(daily.play_today) } else { say!(site.play_decrypt) };
    let shared = move || share::daily(&saved.read(), today.get(), &page::site_url());
    let streak = Signal::derive(move || Some(saved.read().standing_streak(today.get())));
    let standing = view! {
        <Score streak />
        <Number saved />
    };

    view! {
        <SetWord game route=Route::Daily standing=standing.into_any() invitation go_on>
            <Show when=move || !scene.is(Phase::Open)>
                <p class="clue">
                    {what_is_next} " " <a href=calendar::address()>{say!(calendar.past_dailies)}</a>
                </p>
                <div class="row">
                    <MainButton scene label=go_on_label on_press=go_on />
                    <Show when=move || scene.is(Phase::Over)>
                        <ShareButton text=shared />
                    </Show>
                </div>
            </Show>
            <Show when=move || saved.read().unfinished(today.get()).is_some()>
                <div class="row aside">
                    <p class="clue">{whose}</p>
                    <Button label=say!(daily.play_today) on_press=skip_to_today />
                </div>
            </Show>
        </SetWord>
    }
}

/// The puzzle's number, which leads to the calendar.
#[component]
fn Number(saved: Saved<Daily>) -> impl IntoView {
    let today = Shell::get().today;
    let is_late = move || saved.read().is_late(today.get());
    // A page that is rendered ahead cannot know the date.
    let number = move || {
        let day = saved.read().day().filter(|_| IS_BROWSER);
        day.map(|day| say!(daily.number, number = daily::number(day))).unwrap_or_default()
    };
    view! {
        <a class="readout daily-number" class:late=is_late href=calendar::address()>
            <small>{move || if is_late() { say!(daily.late) } else { say!(daily.name) }}</small>
            <b data-testid="daily-number" translate="no">
                {number}
            </b>
            <Icon label=say!(calendar.past_dailies) path=CALENDAR />
        </a>
    }
}
