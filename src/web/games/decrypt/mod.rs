//! The home page: the main game.

use crate::play::{Progress, WordTable};
use crate::text as say;
use crate::rules::word::Level;
use leptos::prelude::*;

use crate::web::browser::random;
use crate::web::components::{
    Button, Cabinet, Keyboard, PlayButton, RoundBar, ShareWord, Toggle, When, WordBoard,
    WordResult, each,
};
use crate::web::state::{Phase, WordGame};

const WELCOME: &str = "Welcome! Crack the five-letter word, one letter at a time. \
    A wrong letter costs an attempt. Pick any letter to begin.";

#[component]
pub fn Decrypt() -> impl IntoView {
    let game = WordGame::new(WordTable::Decrypt);
    let turn = game.turn;
    let deal = |progress: &mut Progress| progress.deal_decrypt(random::shuffle());
    let on_letter = Callback::new(move |typed: char| game.guess(&typed.to_string(), &deal));
    let on_play = Callback::new(move |()| game.change(deal));
    game.bind_keys(on_letter, on_play);

    let invitation = move || {
        match turn.phase.get() {
            Phase::Idle if game.app.store.read().is_new_to_decrypt() => WELCOME,
            Phase::Idle => say::word::INVITATION,
            _ => say::word::PICK_A_LETTER,
        }
        .to_owned()
    };

    view! {
        <Cabinet name="Decrypt" class="decrypt" turn>
            <WordBoard game invitation />
            <div class="controls">
                <WordResult game />
                <When is=move || !turn.is(Phase::Open)>
                    <Levels game />
                    <div class="row">
                        <PlayButton turn on_press=on_play />
                        <ShareWord game />
                    </div>
                </When>
                <RoundBar game>
                    <Button label="Stop" on_press=move || game.stop(|| {}) />
                </RoundBar>
                <When is=move || !turn.is(Phase::Over)>
                    <Keyboard game on_letter />
                </When>
            </div>
        </Cabinet>
    }
}

#[component]
fn Levels(game: WordGame) -> impl IntoView {
    let choice = move |level: Level| {
        let choose = move || {
            if game.turn.may_go_on() {
                game.change(|progress| progress.choose_level(level));
            }
        };
        view! {
            <Toggle pressed=move || game.app.store.read().level() == level on_press=choose>
                {level.name()}" "<small>{say::count(level.attempts().into(), "attempt")}</small>
            </Toggle>
        }
    };
    view! { <div class="choices" role="group" aria-label="Level">{each(Level::ALL, choice)}</div> }
}
