//! The daily word.

use std::time::Duration;

use super::shared::{MainButton, Phase, Score};
use super::word::{SetWord, WordGame};
use crate::play::daily::Daily;
use crate::rules::daily;
use crate::text::{self, say};
use crate::web::browser::{IS_BROWSER, clock, page, tasks};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Button, Readout, ShareButton};

const CLOCK_TICK: Duration = Duration::from_secs(15);

#[component]
pub fn DailyPage() -> impl IntoView {
    let Shell { store, router, prompts, .. } = Shell::get();
    let saved = store.open(Daily::default());
    let open_today = move || saved.change(|daily| daily.open(clock::today()));
    open_today();
    let game = WordGame::new(saved);
    let scene = game.scene;

    let today = RwSignal::new(clock::today());
    tasks::every(CLOCK_TICK, move || today.set(clock::today()));
    page::on_visibility_change(move || today.set(clock::today()));
    // The phase is followed too, because a reset in another tab clears the board.
    Effect::on_change(
        move || (today.get(), scene.phase()),
        move || saved.change(|daily| daily.follow_the_date(clock::today())),
    );

    let day = move || saved.read().day().unwrap_or(today.get());
    let is_unplayed = move || saved.read().results().on(today.get()).is_none();
    let go_on = move || if is_unplayed() { open_today() } else { router.go_to(Route::Decrypt) };

    let unfinished = move || saved.read().unfinished(today.get());
    let skip_to_today = move || {
        let question = text::daily::before_skipping(saved.read().cost_of_skipping(clock::today()));
        prompts.confirm(question, say!(daily.leave_it), move || {
            scene.clear_remark();
            saved.change(|daily| daily.skip_to(clock::today()));
        });
    };

    // A page that is rendered ahead cannot know the date.
    let number = move || match IS_BROWSER {
        true => say!(daily.number, number = daily::number(day())),
        false => String::new(),
    };
    let invitation = move || match saved.read().results().on(day()) {
        Some(result) => text::daily::played(day(), result),
        None => say!(daily.invitation),
    };
    let what_is_next = move || match is_unplayed() {
        true => say!(daily.ready),
        false => text::daily::next_word(clock::minutes_to_midnight()),
    };
    let go_on_label =
        move || if is_unplayed() { say!(daily.play_today) } else { say!(game.play_decrypt) };
    let shared = move || {
        let line = |round| text::share::daily(&round, day(), &page::site_url());
        game.round.get().map(line).unwrap_or_default()
    };

    let standing = view! {
        <Score streak=game.streak />
        <Readout label=say!(site.daily) key="daily-number" value=number />
    };

    view! {
        <SetWord game route=Route::Daily standing=standing.into_any() invitation go_on>
            <Show when=move || !scene.is(Phase::Open)>
                <p class="clue">{what_is_next}</p>
                <div class="row">
                    <MainButton scene label=go_on_label on_press=go_on />
                    <Show when=move || scene.is(Phase::Over)>
                        <ShareButton text=shared />
                    </Show>
                </div>
            </Show>
            <Show when=move || unfinished().is_some()>
                <div class="row aside">
                    <p class="clue">
                        {move || say!(daily.word_of, date = text::daily::date(day()))}
                    </p>
                    <Button label=say!(daily.play_today) on_press=skip_to_today />
                </div>
            </Show>
        </SetWord>
    }
}
