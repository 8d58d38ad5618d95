//! Mastermind's pegs. Each shows its letter, and each clue has words, so colour is never needed.

use leptos::prelude::*;

use crate::rules::mastermind::{Clue, Code, Colour};
use crate::text::{self, say};

pub fn peg(colour: Option<Colour>) -> AnyView {
    let name = colour.map_or_else(|| say!(mastermind.empty), text::mastermind::colour);
    let letter = colour.map(|colour| colour.letter().to_string()).unwrap_or_default();
    let key = letter.clone();
    view! {
        <b class="peg" data-colour=key role="img" aria-label=name translate="no">
            {letter}
        </b>
    }
    .into_any()
}

pub fn hidden_peg() -> AnyView {
    view! { <b class="peg covered" role="img" aria-label=say!(mastermind.hidden)></b> }.into_any()
}

/// A whole code.
#[component]
pub fn Pegs(code: Code) -> impl IntoView {
    view! { <span class="pegs">{code.pegs().map(Some).map(peg).collect_view()}</span> }
}

/// A clue as black and white pegs. Whoever shows it gives it in words too.
#[component]
pub fn Marks(clue: Clue, pegs: u8) -> impl IntoView {
    let mark = |at: u8| {
        let class = match at {
            _ if at < clue.black => "black",
            _ if at < clue.black + clue.white => "white",
            _ => "",
        };
        view! { <i class=class></i> }
    };
    view! {
        <span class="marks" aria-hidden="true">
            {(0..pegs).map(mark).collect_view()}
        </span>
    }
}
