//! One round of Decrypt from a link.

use leptos::prelude::*;

use crate::play::links::Visit;
use crate::text::say;
use crate::web::games::shared::{MainButton, Phase, Score};
use crate::web::games::word::{SetWord, WordGame, WordShareButton};
use crate::web::routes::Route;
use crate::web::state::Saved;

#[component]
pub fn LinkedWord(visit: Saved<Visit>) -> impl IntoView {
    let game = WordGame::new(visit);
    let (scene, route) = (game.scene, Route::Decrypt);
    let leave = move || scene.shell.router.go_to(route);
    let standing = view! { <Score streak=game.streak /> }.into_any();
    view! {
        <SetWord game route standing invitation=|| say!(decrypt.invitation) go_on=leave leave>
            <Show when=move || scene.is(Phase::Over)>
                <div class="row">
                    <MainButton scene label=|| say!(site.play_decrypt) on_press=leave />
                    <WordShareButton game />
                </div>
            </Show>
        </SetWord>
    }
}
