//! Mastermind with the computer breaking the player's code.

use crate::rules::mastermind::{Code, MAX_GUESSES, Row, Standing};
use crate::text::{self as say, code as said};
use leptos::prelude::*;

use super::{
    Button, Cabinet, History, Palette, PegRow, Pegs, PlayButton, RolePicker, Slots, Status, Toggle,
    When, each, live, maybe, on_peg_key,
};
use crate::web::browser::keys::Key;
use crate::web::state::{MakerGame, Phase};

#[component]
pub fn Maker() -> impl IntoView {
    let game = MakerGame::new();
    let turn = game.turn;
    on_peg_key(move |key| game.press(key));

    let rows = move || {
        let round = game.round.get().unwrap_or_default();
        let row = |(index, &Row { guess, clue }): (usize, &Row)| {
            view! { <PegRow index guess clue aside=said::possible(round.possible_before(index)) /> }
        };
        each(round.rows().iter().enumerate(), row)
    };
    let unplayed = move || {
        let played = game.round.read().as_ref().map_or(0, |round| round.rows().len());
        if turn.is(Phase::Over) { 0..0 } else { played..MAX_GUESSES }
    };
    let asked = move || {
        if let Some(Standing::Asking(guess)) = game.standing() { Some(guess) } else { None }
    };
    let in_conflict = move || game.standing() == Some(Standing::Conflict);
    let enter = Callback::new(move |()| game.press(Key::Enter));

    view! {
        <Cabinet name="Mastermind" class="mastermind maker" turn>
            <div class="stage" class:watched=move || game.is_watched.get()>
                <History unplayed>{live(rows)}</History>
                <Status message=move || game.message() />
            </div>
            <div class="controls">
                <When is=move || !turn.is(Phase::Open)>
                    <RolePicker />
                </When>
                <When is=move || turn.is(Phase::Idle) || in_conflict()>
                    <Slots entry=game.entry />
                    <Palette on_key=move |key| game.press(key) />
                </When>
                <When is=move || asked().is_some()>
                    <div class="slots">{live(move || maybe(asked().map(|code| view! { <Pegs code /> })))}</div>
                    <PegCount game black=true />
                    <PegCount game black=false />
                </When>
                <div class="row">
                    <When is=move || turn.is(Phase::Idle)>
                        <Button label="Watch" class="go" on_press=move || game.watch() />
                        <Button label="Keep it in my head" on_press=move || game.start_scoring() />
                    </When>
                    <When is=move || asked().is_some()>
                        <PlayButton turn label="Score" on_press=enter />
                    </When>
                    <When is=in_conflict>
                        <PlayButton turn label="Check" on_press=enter />
                    </When>
                    <When is=move || turn.is(Phase::Open)>
                        <Button label="Undo" on_press=move || game.undo() />
                        <Button label="Stop" on_press=move || game.stop() />
                    </When>
                    <When is=move || turn.is(Phase::Over)>
                        <PlayButton turn label="Play again" on_press=enter />
                        <When is=move || !game.is_watched.get()>
                            <Button label="Undo" waiting=move || turn.is_paused() on_press=move || game.undo() />
                        </When>
                    </When>
                </div>
            </div>
        </Cabinet>
    }
}

/// The choice of how many black pegs, or white ones, a guess has earned.
#[component]
fn PegCount(game: MakerGame, black: bool) -> impl IntoView {
    let (colour, meaning) = if black { (" black", "in place") } else { (" white", "misplaced") };
    let choice = move |count: u8| {
        view! {
            <Toggle pressed=move || game.pegs(black) == count on_press=move || game.set_pegs(black, count)>
                {say::number(count.into())}<span class="unseen">{colour}</span>
            </Toggle>
        }
    };
    view! {
        <div class="choices peg-count">
            <span>{colour}<small>{meaning}</small></span>
            {each(0..=Code::LENGTH as u8, choice)}
        </div>
    }
}
