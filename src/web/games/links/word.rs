//! One round of Decrypt from a link.

use crate::play::links::Visit;
use crate::rules::word::Level;
use crate::text::say;
use crate::web::games::shared::{Cabinet, MainButton, Phase};
use crate::web::games::word::{
    DecryptResult, Keys, RoundBar, WordBoard, WordGame, WordShareButton,
};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Saved;
use crate::web::ui::Button;

#[component]
pub fn LinkedWord(visit: Saved<Visit>, level: Level) -> impl IntoView {
    let game = WordGame::new(visit);
    let scene = game.scene;
    let on_letter = Callback::new(move |typed: char| game.guess(&typed.to_string()));
    let leave = move || scene.shell.router.go_to(Route::Decrypt);
    game.bind_keys(on_letter, leave.into());
    // An untouched word is simply left.
    let leave_if_open = move || {
        if scene.is(Phase::Open) {
            leave();
        }
    };
    view! {
        <Cabinet game=Route::Decrypt class="decrypt" scene>
            <WordBoard game level=move || level invitation=|| say!(word.invitation) />
            <div class="controls">
                <DecryptResult game />
                <Show when=move || scene.is(Phase::Over)>
                    <div class="row">
                        <MainButton scene label=|| say!(game.play_decrypt) on_press=leave />
                        <WordShareButton game />
                    </div>
                </Show>
                <RoundBar game>
                    <Button label=say!(game.stop) on_press=move || game.stop(leave_if_open) />
                </RoundBar>
                <Show when=move || scene.is(Phase::Open)>
                    <Keys game on_letter />
                </Show>
            </div>
        </Cabinet>
    }
}
