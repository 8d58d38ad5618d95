//! The line above the keys during a word round.

use crate::text as say;
use crate::rules::word::Round;
use leptos::prelude::*;

use super::{Button, Readout, When};
use crate::web::state::{Phase, WordGame};

/// The used-letter box, Hint where there is one, and the page's own buttons.
#[component]
pub fn RoundBar(game: WordGame, children: ChildrenFn) -> impl IntoView {
    let used = move || {
        say::word::letters(&game.round.read().as_ref().map(Round::misses).unwrap_or_default())
    };
    let has_hint = move || {
        game.round
            .read()
            .as_ref()
            .is_some_and(|round| game.words(round).contains(&round.secret().as_str()))
    };
    view! {
        <When is=move || game.turn.is(Phase::Open)>
            <div class="row">
                <Readout label="Used letters" name="used-letters" value=used />
                <When is=has_hint>
                    <Button label="Hint" on_press=move || game.hint() />
                </When>
                {children()}
            </div>
        </When>
    }
}
