//! Mastermind with the player breaking the code.

use crate::rules::mastermind::{Round, Row, BoardSize};
use crate::play::{CodeTable, Role};
use crate::text::{chart, code as said, share};
use leptos::prelude::*;

use super::{
    Attempts, Button, Cabinet, Debrief, History, Palette, PegRow, Pegs, PlayButton, ResultCard,
    Score, Share, Slots, Status, Toggle, When, each, live, maybe, on_peg_key,
};
use crate::web::browser::keys::Key;
use crate::web::browser::page;
use crate::web::state::{App, CodeGame, Phase};

#[component]
pub fn Breaker(table: CodeTable) -> impl IntoView {
    let game = CodeGame::new(table);
    let turn = game.turn;
    let is_own = table == CodeTable::Mastermind;
    on_peg_key(move |key| game.press(key));

    let rows_left = move || {
        let all = game.app.store.read().board().count();
        game.round
            .read()
            .as_ref()
            .map_or((all, all), |round| (round.rows_left(), round.board().count()))
    };
    let unplayed = move || {
        let (left, all) = rows_left();
        if turn.is(Phase::Over) { 0..0 } else { usize::from(all - left)..usize::from(all) }
    };
    let rows = move || {
        let row = |(index, Row { guess, clue })| view! { <PegRow index guess clue /> };
        each(game.round.read().iter().flat_map(Round::rows).enumerate(), row)
    };
    // Not derived on each read: a hint is a search, and entering pegs must not repeat it.
    let message = Memo::new(move |_| game.message(game.round.read().as_ref()));
    let shared = move || {
        game.round
            .read()
            .as_ref()
            .map(|round| share::code(round, &page::site_url()))
            .unwrap_or_default()
    };

    view! {
        <Cabinet name="Mastermind" class="mastermind" turn>
            <div class="stage">
                <div class="hud">
                    <Score streak=move || game.streak() />
                    <Attempts label="Rows" count=rows_left />
                </div>
                <History unplayed>{live(rows)}</History>
                <Status message=move || turn.message(message.get()) />
            </div>
            <div class="controls">
                <CodeResult game />
                <When is=move || is_own && !turn.is(Phase::Open)>
                    <RolePicker />
                    <Options game />
                </When>
                <When is=move || turn.is(Phase::Open)>
                    <Slots entry=game.entry />
                </When>
                <When is=move || !turn.is(Phase::Over)>
                    <Palette on_key=move |key| game.press(key) />
                </When>
                <div class="row">
                    <When is=move || turn.is(Phase::Open)>
                        <PlayButton turn label="Guess" on_press=Callback::new(move |()| game.press(Key::Enter)) />
                        <Button label="Hint" on_press=move || game.hint() />
                        <Button label="Stop" on_press=move || game.stop() />
                    </When>
                    <When is=move || !turn.is(Phase::Open)>
                        <PlayButton turn on_press=Callback::new(move |()| game.play()) />
                    </When>
                    <When is=move || turn.is(Phase::Over)>
                        <Share text=shared />
                    </When>
                </div>
            </div>
        </Cabinet>
    }
}

/// The choice of who breaks the code.
#[component]
pub fn RolePicker() -> impl IntoView {
    let store = App::get().store;
    let choice = move |role: Role, label: &'static str| {
        let choose = move || store.change(|progress| progress.settings.role = role);
        view! { <Toggle pressed=move || store.read().settings.role == role on_press=choose>{label}</Toggle> }
    };
    view! {
        <div class="choices" role="group" aria-label="Role">
            {choice(Role::Breaker, "You break")}
            {choice(Role::Maker, "Computer breaks")}
        </div>
    }
}

#[component]
fn Options(game: CodeGame) -> impl IntoView {
    let store = game.app.store;
    let board = move |rows: BoardSize| {
        let choose = move || {
            if game.turn.may_go_on() {
                game.change(|progress| progress.choose_board(rows));
            }
        };
        view! { <Toggle pressed=move || store.read().board() == rows on_press=choose>{format!("{} rows", rows.count())}</Toggle> }
    };
    view! {
        <div class="choices" role="group" aria-label="Options">
            {each(BoardSize::ALL, board)}
            <Toggle pressed=move || store.read().settings.aid on_press=move || store.change(|progress| progress.settings.aid ^= true)>
                "Warnings"
            </Toggle>
        </div>
    }
}

#[component]
fn CodeResult(game: CodeGame) -> impl IntoView {
    let result = move || {
        let round = game.round.get()?;
        let (outcome, verdict) = (round.outcome()?, said::verdict(&round));
        let (code, chart) = (round.secret(), chart::code_debrief(&round));
        Some(view! {
            <ResultCard outcome verdict facts=move || said::facts(&round, game.streak())>
                <Pegs code />
                <Debrief chart />
            </ResultCard>
        })
    };
    live(move || maybe(result()))
}
