//! The board of either game, set for two players.

use leptos::prelude::*;

use crate::play::challenge::Contest;
use crate::play::save::Part;
use crate::rules::challenge::{AnyRound, Score};
use crate::text::say;
use crate::web::games::mastermind::{BreakerBoard, BreakerGame};
use crate::web::games::shared::{Phase, Scene};
use crate::web::games::word::{SetWord, WordGame};
use crate::web::routes::Route;
use crate::web::state::Saved;
use crate::web::ui::Readout;

#[component]
pub fn Arena<C: Contest + Part + Send + Sync + 'static>(
    host: Saved<C>,
    /// The tally.
    standing: AnyView,
    /// What goes below the word or the rows.
    aside: AnyView,
    /// What Enter does once the round is over.
    #[prop(into)]
    go_on: Callback<()>,
    /// What Stop does before the first guess.
    #[prop(into)]
    leave: Callback<()>,
    /// The buttons of a result.
    #[prop(into)]
    buttons: Callback<(Scene,), AnyView>,
) -> impl IntoView {
    if host.read().current().is_some_and(AnyRound::is_word) {
        let (game, route) = (WordGame::new(host), Route::Decrypt);
        let invitation = || say!(word.pick_a_letter);
        view! {
            <SetWord game route standing invitation aside go_on leave>
                <Show when=move || game.scene.is(Phase::Over)>
                    <div class="row">{buttons.run((game.scene,))}</div>
                </Show>
            </SetWord>
        }
        .into_any()
    } else {
        let game = BreakerGame::new(host, go_on).leaving_by(leave);
        view! {
            <BreakerBoard game standing aside>
                {buttons.run((game.scene,))}
            </BreakerBoard>
        }
        .into_any()
    }
}

/// The running tally, as the first of two sides sees it.
#[component]
pub fn Tally(sides: [String; 2], #[prop(into)] score: Signal<Score>) -> impl IntoView {
    let [first, second] = sides;
    let value = move || say!(challenge.versus, first = score.get().won, second = score.get().lost);
    view! { <Readout label=say!(challenge.versus, first, second) key="tally" value /> }
}
