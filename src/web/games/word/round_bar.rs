//! The line above the keys during a word round.

use leptos::prelude::*;

use super::game::WordGame;
use crate::rules::word::{Letter, Round};
use crate::text::say;
use crate::web::games::shared::{HintButton, Phase};
use crate::web::ui::Readout;

/// The used-letter box, Hint where there is one, and the page's own buttons.
#[component]
pub fn RoundBar(game: WordGame, children: ChildrenFn) -> impl IntoView {
    let used = move || {
        let misses = game.round.read().as_ref().map(Round::misses).unwrap_or_default();
        misses.into_iter().map(Letter::as_char).collect::<String>()
    };
    view! {
        <Show when=move || game.scene.is(Phase::Open)>
            <div class="row">
                <Readout label=say!(word.used_letters) key="used-letters" value=used />
                <Show when=move || game.has_hint()>
                    <HintButton cost=game.hint_cost on_press=move || game.hint() />
                </Show>
                {children()}
            </div>
        </Show>
    }
}
