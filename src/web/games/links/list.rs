//! A list from a link, played through as Hangman.

use leptos::prelude::*;

use crate::play::Shuffle;
use crate::play::links::Visit;
use crate::rules::list::List;
use crate::text::{self, say};
use crate::web::browser::random;
use crate::web::games::hangman::{HangmanBoard, clue_from, title_of};
use crate::web::games::shared::{Cabinet, Finished, HandInButton, MainButton, Phase};
use crate::web::games::word::{RoundBar, WordGame, WordResult};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Saved, href_with};
use crate::web::ui::{Button, Icon, Readout};

const QR_CODE: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z";

#[component]
pub fn LinkedList(visit: Saved<Visit>, list: List) -> impl IntoView {
    ClassroomStore::get().keep_linked(list.clone());
    let game = WordGame::new(visit);
    let (scene, list) = (game.scene, StoredValue::new(list));
    let deal = move |how: fn(&mut Visit, &List, Shuffle)| {
        scene.clear_remark();
        visit.change(|visit| how(visit, &list.read_value(), random::shuffle()));
    };
    let on_letter = game.on_letter();
    let go_on = move || deal(Visit::go_on);
    game.bind_keys(on_letter, go_on.into());
    let restart = move || {
        let question = visit.read().has_begun().then(|| say!(links.ask_restart));
        scene
            .shell
            .prompts
            .confirm(question, say!(links.start_again), move || deal(Visit::restart_list));
    };

    let run = move || visit.read().run().clone();
    let place = move || text::list::place(&run(), scene.is(Phase::Open));
    let standing = view! { <Readout label=say!(links.word) key="place" value=place /> }.into_any();
    let topic = title_of(list, game);
    let (clue, is_gentle) = (clue_from(list, game), list.read_value().setup().is_gentle);
    let finished = Finished::new(list, move || visit.read().finished_pass(&list.read_value()));
    let is_offered_below = move || scene.is(Phase::Over) && run().has_been_through();
    let to_projector = href_with(Route::Lists, &scene.shell.router.location().fragment);
    let tool = ViewFn::from(move || {
        view! {
            <Show when=move || !is_offered_below()>
                <HandInButton finished />
            </Show>
            <a class="tool" href=to_projector.clone()>
                <Icon label=say!(links.qr_code) path=QR_CODE />
            </a>
        }
    });
    let summary =
        move || run().is_complete().then(|| text::list::run_summary(&run(), &list.read_value()));
    let go_on_label = move || text::list::way_on(&run());

    view! {
        <Cabinet game=Route::Hangman class="hangman projected" scene>
            <HangmanBoard game standing topic tool clue is_gentle on_letter>
                <WordResult game />
                <Show when=move || scene.is(Phase::Over)>
                    <p class="clue" data-testid="summary" aria-live="polite">
                        {summary}
                    </p>
                    <div class="row">
                        <MainButton scene label=go_on_label on_press=go_on />
                        <Button
                            label=say!(hangman.restart)
                            waiting=move || scene.is_holding_result()
                            on_press=restart
                        />
                        <Show when=is_offered_below>
                            <HandInButton finished />
                        </Show>
                    </div>
                </Show>
                <RoundBar game>
                    <Button label=say!(links.restart_list) on_press=restart />
                    <Button label=say!(links.skip) on_press=move || game.stop(|| {}) />
                </RoundBar>
            </HangmanBoard>
        </Cabinet>
    }
}
