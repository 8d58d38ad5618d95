//! The rows of a board.

use std::ops::Range;

use leptos::prelude::*;

use super::pegs::{Marks, Pegs};
use crate::rules::mastermind::{Board, Clue, Row};
use crate::text::say;
use crate::web::lasting::Lasting;

/// What a tap on a row does.
#[derive(Clone)]
pub struct RowTap {
    pub label: String,
    pub is_offered: Signal<bool>,
    pub run: Callback<()>,
}

/// A guess with its clue.
#[component]
pub fn PegRow(
    /// From 0.
    index: usize,
    row: Row,
    /// More to say of it, in small print.
    #[prop(into, optional)]
    aside: Signal<String>,
    /// Its `data-mark`, for a row that is singled out. The aside or the status says why.
    #[prop(into, optional)]
    mark: Signal<&'static str>,
    #[prop(optional)] tap: Option<RowTap>,
) -> impl IntoView {
    let Row { guess, clue: clue @ Clue { black, white } } = row;
    let button = |RowTap { label, is_offered, run }| {
        view! {
            <Show when=move || is_offered.get()>
                <button
                    type="button"
                    aria-label=label.clone()
                    on:click=move |_| run.run(())
                ></button>
            </Show>
        }
    };
    view! {
        <li
            class="peg-row"
            data-testid="row"
            data-code=guess.to_string()
            data-black=black.to_string()
            data-white=white.to_string()
            data-mark=move || mark.get().to_owned()
        >
            <span class="lead">{(index + 1).to_string()} <Marks clue pegs=guess.length() /></span>
            <Pegs code=guess />
            <span class="words">{say!(mastermind.row_clue, black, white)}</span>
            " "
            <small>{move || aside.get()}</small>
            {tap.map(button)}
        </li>
    }
}

/// A round's rows, each drawn once.
#[component]
pub fn Played(
    #[prop(into)] rows: Signal<Vec<Row>>,
    /// Draws a row, given its index.
    #[prop(into)]
    draw: Callback<(usize, Row), AnyView>,
) -> impl IntoView {
    view! {
        // `For` keeps a trace of every row that it has drawn, so each round gets a new one.
        <Show when=move || !rows.get().is_empty()>
            <For each=move || rows.get().into_iter().enumerate() key=|row| *row let(row)>
                {draw.run(row)}
            </For>
        </Show>
    }
}

/// The rows played, which scroll with the latest in view, and as many unplayed ones as fit.
#[component]
pub fn History(
    board: Lasting<Memo<Board>>,
    /// The indices of the rows still to play.
    #[prop(into, optional)]
    unplayed: Signal<Range<usize>>,
    /// The letters of the colours to strike through.
    #[prop(into, optional)]
    crossed: Signal<String>,
    children: Children,
) -> impl IntoView {
    let holes = move |class| {
        (0..board.get().pegs()).map(|_| view! { <i class=class></i> }).collect_view().into_any()
    };
    let empty_row = move |index: usize| {
        view! {
            <div class="peg-row">
                <span class="lead">
                    {(index + 1).to_string()} <span class="marks">{holes("")}</span>
                </span>
                <span class="pegs">{holes("peg")}</span>
            </div>
        }
    };
    let unplayed = Lasting(Memo::new(move |_| unplayed.get()));
    view! {
        <section
            class="history"
            aria-label=say!(mastermind.guesses)
            tabindex="0"
            data-crossed=move || crossed.get()
        >
            <div class="holes" aria-hidden="true">
                {move || unplayed.get().map(empty_row).collect_view().into_any()}
            </div>
            <ol>{children()}</ol>
        </section>
    }
}
