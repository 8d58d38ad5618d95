//! The choices between rounds, folded behind one button.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::play::mastermind::Breaker;
use crate::play::settings::Setting;
use crate::rules::mastermind::{Board, BoardError, Rows};
use crate::text::{self, say};
use crate::web::games::shared::{Phase, Scene};
use crate::web::lasting::Lasting;
use crate::web::routes::{CODE_FRAGMENT, Route};
use crate::web::state::{Saved, href_with};
use crate::web::ui::{Link, Toggle, true_or_false};

#[component]
pub fn Options(scene: Scene, is_unfolded: Lasting<RwSignal<bool>>) -> impl IntoView {
    let store = scene.shell.store;
    let (saved, maker) = (store.open(Breaker::default()), store.open(Setting::MAKER));
    Effect::watch(
        move || scene.is(Phase::Open),
        move |_, _, _| {
            if scene.is(Phase::Open) {
                is_unfolded.set(false);
            }
        },
        false,
    );
    let summary = move || {
        let board = Some(saved.read().board()).filter(|board| Board::PRESETS.contains(board));
        let board = board.map_or_else(|| say!(board.custom), text::board::name);
        say!(mastermind.role_and_board, role = role(maker.read().is_on), board)
    };
    let toggle = move |_| {
        if scene.may_go_on() {
            *is_unfolded.write() ^= true;
        }
    };
    view! {
        <Show when=move || !scene.is(Phase::Open)>
            <div class="row">
                <button
                    type="button"
                    class="button fold"
                    aria-expanded=true_or_false(Signal::derive(move || is_unfolded.get()))
                    on:click=toggle
                >
                    <span class="unseen">{say!(mastermind.options)}" "</span>
                    {summary}
                </button>
                <Link to=Route::Logic class="button">
                    {say!(mastermind.puzzles)}
                </Link>
            </div>
            <Show when=move || is_unfolded.get()>
                <div class="options">
                    <Roles maker />
                    <Boards saved scene />
                    <Show when=move || !maker.read().is_on>
                        <BreakerOptions saved scene />
                    </Show>
                    <a class="button" href=href_with(Route::Challenge, CODE_FRAGMENT)>
                        {say!(mastermind.set_a_code)}
                    </a>
                </div>
            </Show>
        </Show>
    }
}

fn role(is_maker: bool) -> String {
    if is_maker { say!(mastermind.computer_breaks) } else { say!(mastermind.you_break) }
}

#[component]
fn Roles(maker: Saved<Setting>) -> impl IntoView {
    let choice = move |is_maker: bool| {
        let choose = move || maker.change(|setting| setting.is_on = is_maker);
        view! {
            <Toggle pressed=move || maker.read().is_on == is_maker on_press=choose>
                {role(is_maker)}
            </Toggle>
        }
    };
    view! {
        <div class="choices" role="group" aria-label=say!(mastermind.role)>
            {choice(false)}
            {choice(true)}
        </div>
    }
}

#[component]
fn Boards(saved: Saved<Breaker>, scene: Scene) -> impl IntoView {
    let board = move || saved.read().board();
    let wants_custom = RwSignal::new(!Board::PRESETS.contains(&untrack(board)));
    let is_custom = move || wants_custom.get() || !Board::PRESETS.contains(&board());
    let choose = move |wanted: Result<Board, BoardError>| {
        scene.remark(wanted.err().map(text::board::error).unwrap_or_default());
        if let Ok(board) = wanted {
            saved.change(|breaker| breaker.choose(board, breaker.length()));
        }
    };
    let preset = move |preset: Board| {
        let press = move || {
            wants_custom.set(false);
            choose(Ok(preset));
        };
        view! {
            <Toggle pressed=move || !is_custom() && board() == preset on_press=press>
                {text::board::name(preset)}
            </Toggle>
        }
    };
    view! {
        <div class="choices boards" role="group" aria-label=say!(board.board)>
            {Board::PRESETS.into_iter().map(preset).collect_view()}
            <Toggle pressed=is_custom on_press=move || wants_custom.set(true)>
                {say!(board.custom)}
            </Toggle>
        </div>
        <Show when=is_custom>
            <Numbers
                label=say!(board.pegs)
                range=Board::PEGS
                chosen=move || board().pegs()
                on_choose=move |pegs| choose(
                    Board::new(pegs, board().colours(), board().has_repeats()),
                )
            >
                <Toggle
                    class="button wide"
                    pressed=move || board().has_repeats()
                    on_press=move || choose(
                        Board::new(board().pegs(), board().colours(), !board().has_repeats()),
                    )
                >
                    {say!(board.repeats)}
                </Toggle>
            </Numbers>
            <Numbers
                label=say!(mastermind.colours)
                range=Board::COLOURS
                chosen=move || board().colours()
                on_choose=move |colours| choose(
                    Board::new(board().pegs(), colours, board().has_repeats()),
                )
            />
        </Show>
    }
}

#[component]
fn Numbers(
    label: String,
    range: RangeInclusive<u8>,
    #[prop(into)] chosen: Signal<u8>,
    #[prop(into)] on_choose: Callback<(u8,)>,
    /// What shares their line.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let choice = move |number: u8| {
        view! {
            <Toggle
                pressed=move || chosen.get() == number
                on_press=move || on_choose.run((number,))
            >
                {number.to_string()}
            </Toggle>
        }
    };
    view! {
        <div class="choices numbers" role="group" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            {range.map(choice).collect_view()}
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn BreakerOptions(saved: Saved<Breaker>, scene: Scene) -> impl IntoView {
    let warnings = scene.shell.store.open(Setting::WARNINGS);
    let choice = move |length: Rows| {
        let choose = move || saved.change(|breaker| breaker.choose(breaker.board(), length));
        view! {
            <Toggle pressed=move || saved.read().length() == length on_press=choose>
                {say!(mastermind.board, rows = length.count())}
            </Toggle>
        }
    };
    view! {
        <div class="choices">
            {Rows::ALL.into_iter().map(choice).collect_view()}
            <Toggle
                pressed=move || warnings.read().is_on
                on_press=move || warnings.change(Setting::toggle)
            >
                {say!(mastermind.warnings)}
            </Toggle>
        </div>
    }
}
