//! The board on which the player breaks a code.

use leptos::prelude::*;

use super::adviser::AdviserNews;
use super::breaker_game::BreakerGame;
use super::history::{History, PegRow, Played};
use super::peg_input::{Palette, Slots, on_peg_key};
use super::result::CodeResult;
use crate::rules::mastermind::{Round, Row, Rows};
use crate::text::{say, share};
use crate::web::browser::keys::Key;
use crate::web::games::shared::{Attempts, Cabinet, HintButton, MainButton, Phase, SignedShare};
use crate::web::routes::Route;
use crate::web::ui::{Button, Status};

#[component]
pub fn BreakerBoard(
    game: BreakerGame,
    /// The score, or whatever stands in its place.
    standing: AnyView,
    /// The size of the next round's board.
    #[prop(into, optional)]
    size: Signal<Rows>,
    /// What goes below the rows.
    #[prop(optional)]
    aside: Option<AnyView>,
    /// The choices between rounds.
    #[prop(optional)]
    choices: Option<AnyView>,
    /// The page's own buttons, while no round is open.
    children: ChildrenFn,
) -> impl IntoView {
    let scene = game.scene;
    on_peg_key(move |key| game.press(key));

    let rows_left = move || match &*game.round.read() {
        Some(round) => (round.rows_left(), round.length().count()),
        None => (size.get().count(), size.get().count()),
    };
    let unplayed = move || {
        let (left, all) = rows_left();
        if scene.is(Phase::Over) { 0..0 } else { usize::from(all - left)..usize::from(all) }
    };
    let rows = move || game.round.read().as_ref().map(Round::rows).unwrap_or_default();
    let draw = move |index, row: Row| {
        view! { <PegRow index row tap=game.entry.copying(index, row.guess) /> }.into_any()
    };
    view! {
        <Cabinet game=Route::Mastermind class="mastermind" scene>
            <div class="stage">
                <div class="hud">
                    {standing} <Attempts label=say!(mastermind.rows) count=rows_left />
                </div>
                <History board=game.entry.board unplayed crossed=move || game.entry.crossed()>
                    <Played rows draw />
                </History>
                {aside}
                <Show when=move || game.wants_hint.get() && scene.is(Phase::Open)>
                    <AdviserNews adviser=game.adviser />
                </Show>
                <Status message=move || scene.message(game.own_message()) />
            </div>
            <div class="controls">
                <CodeResult game />
                {choices}
                <Show when=move || scene.is(Phase::Open)>
                    <Slots entry=game.entry />
                </Show>
                <Show when=move || !scene.is(Phase::Over)>
                    <Palette entry=game.entry on_key=move |key| game.press(key) />
                </Show>
                <div class="row">
                    <Show when=move || scene.is(Phase::Open) fallback=move || children()>
                        <MainButton
                            scene
                            label=|| say!(game.guess)
                            on_press=move || game.press(Key::Enter)
                        />
                        <HintButton cost=game.hint_cost on_press=move || game.hint() />
                        <Button label=say!(game.stop) on_press=move || game.stop() />
                    </Show>
                </div>
            </div>
        </Cabinet>
    }
}

/// Play, and Share once there is a result.
#[component]
pub fn PlayAndShare(game: BreakerGame) -> impl IntoView {
    let text = move |name, site: String| {
        game.round.get().map(|round| share::code(&round, name, &site)).unwrap_or_default()
    };
    view! {
        <MainButton scene=game.scene label=|| say!(game.play) on_press=move || game.play() />
        <Show when=move || game.scene.is(Phase::Over)>
            <SignedShare text />
        </Show>
    }
}
