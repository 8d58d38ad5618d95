//! Mastermind's pegs. Each shows its letter, and each clue has words, so colour is never needed.

use std::ops::Range;

use crate::rules::mastermind::{Clue, Code, Colour};
use crate::text::code as said;
use leptos::prelude::*;

use super::{Icon, Toggle, each, live};
use crate::web::browser::focus;
use crate::web::browser::keys::{Key, on_game_key};
use crate::web::state::PegEntry;

const BACKSPACE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";

/// Sends keys to Mastermind. Typing leaves any button, so that Enter then plays what was typed.
pub fn on_peg_key(press: impl Fn(Key) + 'static) {
    on_game_key(move |key| {
        if matches!(key, Key::Character(_)) {
            focus::to_main();
        }
        press(key);
    });
}

fn peg(colour: Option<Colour>) -> impl IntoView {
    let name = colour.map_or("Empty", Colour::name);
    view! {
        <b class=["peg ", name].concat() role="img" aria-label=name translate="no">
            {colour.map(|colour| colour.letter().to_string()).unwrap_or_default()}
        </b>
    }
}

/// A whole code.
#[component]
pub fn Pegs(code: Code) -> impl IntoView {
    view! { <span class="pegs">{each(code.pegs().into_iter().map(Some), peg)}</span> }
}

/// A guess with its clue.
#[component]
pub fn PegRow(
    /// From 0.
    index: usize,
    guess: Code,
    clue: Clue,
    /// More to say of it, in small print.
    #[prop(optional)]
    aside: String,
) -> impl IntoView {
    let mark = |at: u8| {
        let class = if at < clue.black {
            "black"
        } else if at < clue.black + clue.white {
            "white"
        } else {
            ""
        };
        view! { <i class=class></i> }
    };
    view! {
        <li class="peg-row" data-testid="row" data-code=guess.to_string() data-black=clue.black.to_string() data-white=clue.white.to_string()>
            <span class="number">{(index + 1).to_string()}</span>
            <Pegs code=guess />
            <span class="marks" aria-hidden="true">{each(0..Code::LENGTH as u8, mark)}</span>
            <span class="words">{said::clue(clue).replace(", ", ",\n")}" "<small>{aside}</small></span>
        </li>
    }
}

/// The rows played, which scroll with the latest in view, and as many unplayed ones as fit.
#[component]
pub fn History(
    /// The indices of the rows still to play.
    #[prop(into)]
    unplayed: Signal<Range<usize>>,
    children: Children,
) -> impl IntoView {
    let unplayed = Memo::new(move |_| unplayed.get());
    let holes = |index: usize| {
        view! {
            <div class="peg-row">
                <span class="number">{(index + 1).to_string()}</span>
                <span class="pegs">{each(0..Code::LENGTH, |_| view! { <i class="peg"></i> })}</span>
                <span class="marks">{each(0..Code::LENGTH, |_| view! { <i></i> })}</span>
                <span class="words"></span>
            </div>
        }
    };
    view! {
        <section class="history" aria-label="Guesses" tabindex="0">
            <div class="holes" aria-hidden="true">{live(move || each(unplayed.get(), holes))}</div>
            <ol>{children()}</ol>
        </section>
    }
}

/// The row being entered. Picking a place makes the next colour go there.
#[component]
pub fn Slots(entry: PegEntry) -> impl IntoView {
    let slot = move |place: usize| {
        view! {
            <Toggle class="slot" pressed=move || entry.cursor() == place on_press=move || entry.select(place)>
                <span class="unseen">{format!("Peg {}", place + 1)}</span>
                {live(move || peg(entry.peg(place)))}
            </Toggle>
        }
    };
    view! {
        <div class="slots" role="group" aria-label="Your row" aria-live="polite">
            {each(0..Code::LENGTH, slot)}
            <button type="button" class="tool" data-repeats on:click=move |_| entry.press(Key::Backspace)>
                <Icon label="Backspace" path=BACKSPACE />
            </button>
        </div>
    }
}

/// The six colours.
#[component]
pub fn Palette(#[prop(into)] on_key: Callback<(Key,)>) -> impl IntoView {
    let key = move |colour: Colour| {
        let press = move |_| on_key.run((Key::Character(colour.letter()),));
        view! { <button type="button" data-repeats data-key=colour.letter().to_string() on:click=press>{peg(Some(colour))}</button> }
    };
    view! { <div class="palette" role="group" aria-label="Colours">{each(Colour::ALL, key)}</div> }
}
