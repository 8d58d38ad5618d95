//! A puzzle that came as a link: a word, a list or a code.

use crate::rules::link::{Puzzle, PuzzleId};
use crate::rules::list::List;
use crate::play::{CodeTable, ListRun, WordTable};
use crate::web::routes::Route;
use crate::text as say;
use leptos::prelude::*;

use crate::web::browser::random;
use crate::web::components::{
    Breaker, Button, Cabinet, HangmanBoard, Keyboard, Link, PlayButton, Readout, RoundBar,
    ShareWord, Sheet, When, WordBoard, WordResult, live,
};
use crate::web::state::{App, Phase, WordGame};

#[component]
pub fn Linked(fragment: String) -> impl IntoView {
    let puzzle = match Puzzle::from_link(&fragment) {
        Ok(puzzle) => puzzle,
        Err(error) => {
            return view! {
                <Sheet title="This link does not work">
                    <p role="alert">{say::link_error(error)}</p>
                    <Link to=Route::Decrypt class="button go">"Play Decrypt"</Link>
                </Sheet>
            }
            .into_any();
        }
    };
    let id = puzzle.id();
    App::get().store.change(|progress| progress.open_link(&puzzle, random::shuffle()));
    match puzzle {
        Puzzle::List(list) => view! { <LinkedList id list /> }.into_any(),
        Puzzle::Code(..) => view! { <Breaker table=CodeTable::Linked(id) /> }.into_any(),
        _ => view! { <LinkedWord id /> }.into_any(),
    }
}

#[component]
fn LinkedWord(id: PuzzleId) -> impl IntoView {
    let game = WordGame::new(WordTable::Linked(id));
    let turn = game.turn;
    let on_letter = Callback::new(move |typed: char| game.guess(&typed.to_string(), &|_| {}));
    let on_play = Callback::new(move |()| game.app.router.go_to(Route::Decrypt));
    game.bind_keys(on_letter, on_play);
    // An untouched word is simply left.
    let leave_if_open = move || {
        if turn.is(Phase::Open) {
            on_play.run(());
        }
    };
    view! {
        <Cabinet name="Decrypt" class="decrypt" turn>
            <WordBoard game invitation=move || say::word::INVITATION.to_owned() />
            <div class="controls">
                <WordResult game />
                <When is=move || turn.is(Phase::Over)>
                    <div class="row">
                        <PlayButton turn label="Play Decrypt" on_press=on_play />
                        <ShareWord game />
                    </div>
                </When>
                <RoundBar game>
                    <Button label="Stop" on_press=move || game.stop(leave_if_open) />
                </RoundBar>
                <When is=move || turn.is(Phase::Open)>
                    <Keyboard game on_letter />
                </When>
            </div>
        </Cabinet>
    }
}

#[component]
fn LinkedList(id: PuzzleId, list: List) -> impl IntoView {
    let game = WordGame::new(WordTable::Linked(id));
    let turn = game.turn;
    let list = StoredValue::new(list);
    let run =
        move || -> ListRun { game.app.store.read().list_run(id).cloned().unwrap_or_default() };
    let replay = move |only_missed| {
        game.change(|progress| {
            progress.replay_list(id, &list.read_value(), only_missed, random::shuffle())
        });
    };
    let on_letter = Callback::new(move |typed: char| game.guess(&typed.to_string(), &|_| {}));
    let on_play = Callback::new(move |()| match run().is_complete() {
        true => replay(true),
        false => game.change(|progress| progress.next_in_list(id, &list.read_value())),
    });
    game.bind_keys(on_letter, on_play);

    let restart = move || {
        let has_guess = game.round.read().as_ref().is_some_and(|round| round.turns() > 0);
        let question = (has_guess || run().finished() > 0)
            .then(|| "Start this list again from its first word?".into());
        game.app.prompts.confirm(question, "Start again", move || replay(false));
    };
    let place = move || {
        format!("{}/{}", run().finished() + usize::from(turn.is(Phase::Open)), run().total())
    };
    let standing = view! { <Readout label="Word" name="place" value=place /> }.into_any();
    let clue = move || {
        game.round
            .read()
            .as_ref()
            .map(|round| list.read_value().clue_for(round.secret()).to_owned())
            .unwrap_or_default()
    };
    let topic = move || list.read_value().title().to_owned();
    let ending = move || {
        let run = run();
        let label = match (run.is_complete(), run.missed().is_empty()) {
            (false, _) => "Play next word",
            (_, true) => "Play again",
            (_, false) => "Play missed words",
        };
        let summary = run.is_complete().then(|| say::list::run_summary(&run, &list.read_value()));
        view! {
            <p class="clue" data-testid="summary" aria-live="polite">{summary.unwrap_or_default()}</p>
            <div class="row">
                <PlayButton turn label on_press=on_play />
                <Button label="Restart" waiting=move || turn.is_paused() on_press=restart />
            </div>
        }
    };

    view! {
        <Cabinet name="Hangman" class="hangman projected" turn>
            <HangmanBoard game standing topic clue on_letter>
                <WordResult game />
                <When is=move || turn.is(Phase::Over)>{live(ending)}</When>
                <RoundBar game>
                    <Button label="Restart list" on_press=restart />
                    <Button label="Skip" on_press=move || game.stop(|| {}) />
                </RoundBar>
            </HangmanBoard>
        </Cabinet>
    }
}
