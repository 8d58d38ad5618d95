//! The upper half of Decrypt, wherever it is played.

use leptos::prelude::*;

use super::game::WordGame;
use super::tiles::Tiles;
use crate::rules::word::{Level, Rules};
use crate::text::say;
use crate::web::games::shared::Attempts;
use crate::web::ui::Status;

/// The score, the attempts, the word and the last move's message.
#[component]
pub fn WordBoard(
    game: WordGame,
    /// The score, or whatever stands in its place.
    standing: AnyView,
    /// The level of the next round.
    #[prop(into)]
    level: Signal<Level>,
    /// What is said before the first guess.
    #[prop(into)]
    invitation: Signal<String>,
    /// What goes below the word.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="stage">
            <div class="hud">
                {standing}
                <Attempts
                    label=say!(word.attempts)
                    count=move || game.attempts(Rules::decrypt(level.get()))
                />
            </div>
            <Tiles game />
            {children.map(|children| children())}
            <Status message=move || game.message(invitation.get()) />
        </div>
    }
}
