//! The board on which the computer breaks the player's code.

use leptos::prelude::*;

use super::adviser::AdviserNews;
use super::clue_entry::{PegCount, Shade};
use super::history::{History, PegRow, Played};
use super::maker_game::{MakerGame, Task};
use super::options::Options;
use super::peg_entry::ENTRY_ID;
use super::peg_input::{Palette, Slots, on_peg_key};
use super::pegs::Pegs;
use crate::rules::mastermind::{Codebreaker, Doubt, Row};
use crate::text::{mastermind as said, say};
use crate::web::browser::keys::{Key, on_escape};
use crate::web::games::shared::{Cabinet, MainButton, Phase};
use crate::web::lasting::Lasting;
use crate::web::routes::Route;
use crate::web::ui::{Button, Status};

#[component]
pub fn MakerBoard(is_unfolded: Lasting<RwSignal<bool>>) -> impl IntoView {
    let game = MakerGame::new();
    let scene = game.scene;
    // The options cover the pegs, so whatever needs those folds them.
    on_peg_key(move |key| {
        is_unfolded.set(false);
        game.press(key);
    });
    on_escape(move || untrack(|| game.drop_clue()));

    let unplayed = move || {
        let most = Codebreaker::most_guesses(game.entry.board.get()).unwrap_or_default();
        if scene.is(Phase::Over) { 0..0 } else { game.rows().len()..most }
    };
    let asked = Memo::new(move |_| match game.task() {
        Task::Score(guess) | Task::Rescore(_, guess) => Some(guess),
        _ => None,
    });

    view! {
        <Cabinet game=Route::Mastermind class="mastermind maker" scene>
            <div class="stage" class:watched=move || game.is_watched.get()>
                <History board=game.entry.board unplayed>
                    <Played
                        rows=move || game.rows()
                        draw=move |index, row| view! { <ScoredRow game index row /> }.into_any()
                    />
                </History>
                <AdviserNews adviser=game.adviser />
                <Status message=move || game.message() />
            </div>
            <div class="controls">
                <Options scene is_unfolded />
                <Show when=move || matches!(game.task(), Task::Begin | Task::Explain)>
                    <Slots entry=game.entry />
                    <Palette entry=game.entry on_key=move |key| game.press(key) />
                </Show>
                <Show when=move || asked.get().is_some()>
                    <div class="slots" id=ENTRY_ID tabindex="-1">
                        {move || asked.get().map(|code| view! { <Pegs code /> })}
                    </div>
                    <PegCount entry=game.clue shade=Shade::Black />
                    <PegCount entry=game.clue shade=Shade::White />
                </Show>
                <Buttons game is_unfolded />
            </div>
        </Cabinet>
    }
}

#[component]
fn ScoredRow(game: MakerGame, index: usize, row: Row) -> impl IntoView {
    let aside = move || {
        game.survey.read().as_ref().map(|it| said::beside_row(it, index)).unwrap_or_default()
    };
    let mark = move || match game.survey.read().as_ref().and_then(|it| it.doubt_of(index)) {
        _ if game.task() == Task::Rescore(index, row.guess) => "chosen",
        Some(Doubt::ShouldBe(_)) => "faulty",
        Some(Doubt::Suspect) => "suspect",
        None => "",
    };
    view! { <PegRow index row aside mark tap=game.reopening(index, row) /> }
}

#[component]
fn Buttons(game: MakerGame, is_unfolded: Lasting<RwSignal<bool>>) -> impl IntoView {
    let watch = move || {
        is_unfolded.set(false);
        game.watch();
    };
    let (scene, undo) = (game.scene, move || game.undo());
    let label = move || match game.task() {
        Task::Explain => say!(mastermind.check),
        Task::Correct => say!(mastermind.correct),
        Task::GoOn => say!(game.play_again),
        _ => say!(mastermind.score),
    };
    let is_rescoring = move || matches!(game.task(), Task::Rescore(..));
    view! {
        <div class="row">
            <Show when=move || scene.is(Phase::Idle)>
                <Button label=say!(mastermind.watch) class="go" on_press=watch />
                <Button label=say!(mastermind.keep_in_head) on_press=move || game.start_scoring() />
            </Show>
            <Show when=move || !matches!(game.task(), Task::Begin | Task::Wait)>
                <MainButton scene label on_press=move || game.press(Key::Enter) />
            </Show>
            <Show when=is_rescoring>
                <Button label=say!(site.cancel) on_press=move || game.drop_clue() />
            </Show>
            <Show when=move || !(scene.is(Phase::Idle) || game.is_watched.get() || is_rescoring())>
                <Button
                    label=say!(mastermind.undo)
                    waiting=move || scene.is_holding_result()
                    on_press=undo
                />
            </Show>
            <Show when=move || scene.is(Phase::Open) && !is_rescoring()>
                <Button label=say!(game.stop) on_press=move || game.stop() />
            </Show>
        </div>
        <Show when=move || game.task() == Task::Correct>
            <Button label=say!(mastermind.not_my_code) on_press=move || game.forget_code() />
        </Show>
    }
}
