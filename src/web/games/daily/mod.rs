//! The daily word.

use std::time::Duration;

use crate::rules::daily;
use crate::play::WordTable;
use crate::web::routes::Route;
use crate::text::{self as say, word as said};
use crate::rules::word::Round;
use leptos::prelude::*;

use crate::web::browser::clock;
use crate::web::browser::events::{every, listen};
use crate::web::components::{
    Button, Cabinet, Keyboard, PlayButton, Readout, RoundBar, ShareWord, When, WordBoard,
    WordResult, live,
};
use crate::web::state::{App, Phase, WordGame};

const CLOCK_TICK: Duration = Duration::from_secs(15);

#[component]
pub fn Daily() -> impl IntoView {
    let App { store, router, prompts, .. } = App::get();
    let open_today = move || store.change(|progress| progress.open_daily(clock::today()));
    open_today();
    let game = WordGame::new(WordTable::Daily);
    let turn = game.turn;

    let today = RwSignal::new(clock::today());
    let minutes_left = move || today.with(|_| clock::minutes_to_midnight());
    every(CLOCK_TICK, move || today.set(clock::today()));
    listen(&document(), "visibilitychange", move |_| today.set(clock::today()));

    let day = move || store.read().daily_day().unwrap_or(today.get());
    let is_unplayed = move || store.read().dailies().on(today.get()).is_none();
    let is_under_way = move || game.round.read().as_ref().is_some_and(Round::is_under_way);
    // An untouched board follows the date; so does one that a reset in another tab has cleared.
    Effect::new(move || {
        let is_stale = if turn.is(Phase::Idle) { is_unplayed() } else { day() != today.get() };
        if is_stale && !is_under_way() && !turn.is(Phase::Over) {
            today.set(clock::today());
            open_today();
        }
    });

    let on_letter = Callback::new(move |typed: char| {
        if turn.is(Phase::Open) {
            // A round belongs to the day of its first guess, which may be after midnight.
            open_today();
            game.guess(&typed.to_string(), &|_| {});
        }
    });
    let on_play =
        Callback::new(
            move |()| if is_unplayed() { open_today() } else { router.go_to(Route::Decrypt) },
        );
    game.bind_keys(on_letter, on_play);

    let unfinished = move || store.read().unfinished_daily(today.get());
    let skip_to_today = move || {
        let question = said::skip_daily(store.read().streak_lost_by_skipping(clock::today()));
        prompts.confirm(question, "Leave it", move || {
            game.change(|progress| progress.skip_to_daily(clock::today()));
        });
    };

    let invitation = move || match store.read().dailies().on(day()) {
        Some(result) => said::daily_played(day(), result),
        None => said::DAILY_INVITATION.into(),
    };

    view! {
        <Cabinet name="Daily" class="decrypt" turn>
            <WordBoard game invitation>
                <Readout label="Daily" name="daily-number" value=move || format!("#{}", daily::number(day())) />
            </WordBoard>
            <div class="controls">
                <WordResult game />
                <When is=move || !turn.is(Phase::Open)>
                    <p class="clue">{live(move || if is_unplayed() { "Today's word is ready.".into() } else { say::next_daily(minutes_left()) })}</p>
                    <div class="row">
                        {live(move || {
                            let label = if is_unplayed() { "Play today's" } else { "Play Decrypt" };
                            view! { <PlayButton turn label on_press=on_play /> }
                        })}
                        <ShareWord game />
                    </div>
                </When>
                <When is=move || unfinished().is_some()>
                    <div class="row aside">
                        <p class="clue">{live(move || unfinished().map(said::daily_of).unwrap_or_default())}</p>
                        <Button label="Play today's" on_press=skip_to_today />
                    </div>
                </When>
                <RoundBar game>
                    <Button label="Stop" waiting=move || !is_under_way() on_press=move || game.stop(|| {}) />
                </RoundBar>
                <When is=move || turn.is(Phase::Open)>
                    <Keyboard game on_letter />
                </When>
            </div>
        </Cabinet>
    }
}
