//! Spell it: a list's words, heard or looked at, and then typed whole.

mod board;
mod game;
mod keys;
mod narrator;
mod slate;

use leptos::prelude::*;

pub(super) use self::board::SpellBoard;
pub(super) use self::game::SpellGame;
use super::shared::{Cabinet, Finished, HandInButton, with_list};
use crate::play::spelling::{Practice, SpellingHost};
use crate::rules::list::List;
use crate::rules::spelling::spelling_of;
use crate::text::{say, spelling as said};
use crate::web::browser::random;
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Saved, Shell};
use crate::web::ui::{Button, Readout};

#[component]
pub fn SpellPage() -> impl IntoView {
    with_list(Route::Spell, |list| view! { <Spelling list /> }.into_any())
}

#[component]
fn Spelling(list: List) -> impl IntoView {
    ClassroomStore::get().keep_linked(list.clone());
    let practice = Shell::get().store.open(Practice::new(&list, random::shuffle()));
    let (total, list) = (list.entries().len() as i32, StoredValue::new(list));
    let game = SpellGame::new(practice, list);
    let finished = Finished::new(list, move || practice.read().finished_pass());
    let is_finished = move || practice.read().question().is_none();
    let count = move || {
        say!(spelling.count, right = practice.read().right_so_far(&list.read_value()) as i32, total)
    };
    view! {
        <Cabinet game=Route::Spell class="spelling projected" scene=game.scene>
            <Show when=move || !is_finished()>
                <SpellBoard
                    game
                    standing=view! {
                        <Readout label=say!(spelling.right_so_far) key="place" value=count />
                    }
                        .into_any()
                    tool=move || view! { <HandInButton finished /> }
                    after_miss=say!(spelling.comes_again)
                />
            </Show>
            <Show when=is_finished>
                <Summary practice list finished />
            </Show>
        </Cabinet>
    }
}

#[component]
fn Summary(
    practice: Saved<Practice>,
    list: StoredValue<List>,
    finished: Finished,
) -> impl IntoView {
    let (prompts, misses) = (Shell::get().prompts, practice.read().misses().to_vec());
    let words = Vec::from_iter(list.read_value().entries().iter().map(spelling_of));
    let group = |(heading, is_right, words): (String, bool, String)| {
        view! {
            <h2 class=if is_right { "right" } else { "wrong" }>{heading}</h2>
            <p translate="no">{words}</p>
        }
    };
    let restart = move || {
        prompts.confirm(Some(say!(spelling.ask_again)), say!(links.start_again), move || {
            practice.change(|practice| practice.restart(&list.read_value(), random::shuffle()));
        });
    };
    view! {
        <div class="stage" data-testid="summary">
            <p class="headline" role="status">
                {said::first_time(&misses)}
            </p>
            <section class="fates" aria-label=say!(spelling.words) tabindex="0">
                {said::words_by_fate(&words, &misses).into_iter().map(group).collect_view()}
            </section>
        </div>
        <div class="controls">
            <div class="row">
                <HandInButton finished class="go" />
                <Button label=say!(game.play_again) on_press=restart />
            </div>
        </div>
    }
}
