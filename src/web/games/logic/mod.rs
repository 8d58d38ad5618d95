//! One code fits.

mod game;

use leptos::prelude::*;

use self::game::LogicGame;
use super::mastermind::{History, Palette, PegRow, Pegs, Slots, on_peg_key};
use super::shared::{Cabinet, MainButton, Phase, ResultCard, headline};
use crate::play::logic::{Pick, Solving};
use crate::text::{logic as said, say, sentences};
use crate::web::browser::keys::Key;
use crate::web::browser::page;
use crate::web::lasting::Lasting;
use crate::web::routes::Route;
use crate::web::ui::{Button, Message, ShareButton, Status, Toggle};

#[component]
pub fn LogicPage() -> impl IntoView {
    let game = LogicGame::new();
    let LogicGame { scene, entry, saved } = game;
    on_peg_key(move |key| game.press(key));

    let choice = move |pick: Pick| {
        view! {
            <Toggle pressed=move || saved.read().pick() == pick on_press=move || game.choose(pick)>
                {said::pick(pick)}
            </Toggle>
        }
    };
    let message = move || {
        let logic = saved.read();
        let result = |it: &Solving| sentences(&[said::headline(it), said::facts(&logic, it)]);
        let spoken = logic.solving().filter(|it| !it.is_open()).map(result).unwrap_or_default();
        scene.message(Message { shown: said::standing(&logic), spoken })
    };
    let label = move || if scene.is(Phase::Over) { say!(logic.another) } else { say!(game.guess) };

    view! {
        <Cabinet game=Route::Logic class="mastermind logic" scene>
            <div class="stage">
                <div class="choices" role="group" aria-label=say!(logic.puzzle)>
                    {Pick::ALL.into_iter().map(choice).collect_view()}
                </div>
                <Clues game />
                <Status message />
            </div>
            <div class="controls">
                <LogicResult game />
                <Show when=move || !scene.is(Phase::Over)>
                    <Slots entry />
                    <Palette entry on_key=move |key| game.press(key) />
                </Show>
                <div class="row">
                    <MainButton scene label on_press=move || game.press(Key::Enter) />
                    <Show when=move || !scene.is(Phase::Over)>
                        <Button
                            label=say!(game.stop)
                            waiting=move || scene.is(Phase::Idle)
                            on_press=move || game.give_up()
                        />
                    </Show>
                    <Show when=move || scene.is(Phase::Over) && saved.read().day().is_some()>
                        <ShareButton text=move || {
                            said::share(&saved.read(), &page::site_url()).unwrap_or_default()
                        } />
                    </Show>
                </div>
            </div>
        </Cabinet>
    }
}

#[component]
fn Clues(game: LogicGame) -> impl IntoView {
    let LogicGame { entry, saved, .. } = game;
    let rows = Lasting(Memo::new(move |_| {
        saved.read().solving().map(|it| it.riddle().rows()).unwrap_or_default()
    }));
    let broken = move || saved.read().solving().and_then(Solving::breach).map(|it| it.index);
    let draw = move |(index, row)| {
        let mark = move || if broken() == Some(index) { "faulty" } else { "" };
        view! { <PegRow index row mark tap=entry.copying(index, row.guess) /> }
    };
    view! {
        <History board=entry.board crossed=move || entry.crossed()>
            {move || rows.get().into_iter().enumerate().map(draw).collect_view().into_any()}
        </History>
    }
}

#[component]
fn LogicResult(game: LogicGame) -> impl IntoView {
    let finished =
        Memo::new(move |_| game.saved.read().solving().filter(|it| !it.is_open()).cloned());
    move || {
        let solving = finished.get()?;
        let (outcome, lead, code) =
            (solving.outcome()?, headline(said::headline(&solving)), solving.riddle().code);
        let view = view! {
            <ResultCard outcome lead facts=move || said::facts(&game.saved.read(), &solving)>
                <Pegs code />
            </ResultCard>
        };
        Some(view.into_any())
    }
}
