//! The upper half of Decrypt, wherever it is played.

use crate::rules::daily;
use crate::play::WordTable;
use crate::rules::word::Round;
use leptos::prelude::*;

use super::{Attempts, Score, Status, Tiles, maybe};
use crate::web::state::WordGame;

/// The score, the attempts, the word and the last move's message.
#[component]
pub fn WordBoard(
    game: WordGame,
    /// What is said before the first guess.
    #[prop(into)]
    invitation: Signal<String>,
    /// What stands between the score and the attempts.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let attempts = move || {
        let level = if game.table == WordTable::Daily {
            daily::LEVEL
        } else {
            game.app.store.read().level()
        };
        let of_round = |round: &Round| (round.attempts_left(), round.rules().attempts());
        game.round.read().as_ref().map_or((level.attempts(), level.attempts()), of_round)
    };
    view! {
        <div class="stage">
            <div class="hud">
                <Score streak=move || game.streak() />
                {maybe(children.map(|children| children()))}
                <Attempts label="Attempts" count=attempts />
            </div>
            <Tiles game />
            <Status message=move || game.message(&invitation.get()) />
        </div>
    }
}
