//! Teams that play a list on one screen, in either activity.

mod lineup;
mod scores;

use leptos::prelude::*;

use self::lineup::Lineup;
use self::scores::{Scores, Winner};
use super::hangman::{HangmanBoard, clue_from, title_of};
use super::shared::{Cabinet, MainButton, Phase, with_list};
use super::spelling::{SpellBoard, SpellGame};
use super::word::{RoundBar, WordGame, WordResult};
use crate::play::teams::Match;
use crate::rules::list::{Activity, List};
use crate::text::say;
use crate::web::routes::Route;
use crate::web::state::{Saved, Shell};
use crate::web::ui::{Button, Readout};

/// A match, and the list that it is played on.
#[derive(Clone, Copy)]
struct Contest {
    game: Saved<Match>,
    list: StoredValue<List>,
}

#[component]
pub fn TeamsPage() -> impl IntoView {
    with_list(Route::Teams, |list| view! { <Teams list /> }.into_any())
}

#[component]
fn Teams(list: List) -> impl IntoView {
    let (game, activity) = (Shell::get().store.open(Match::new(&list)), list.setup().activity);
    let contest = Contest { game, list: StoredValue::new(list) };
    view! {
        <Show when=move || !game.read().has_begun()>
            <Lineup contest />
        </Show>
        <Show when=move || {
            game.read().team_in_turn().is_some()
        }>
            {match activity {
                Activity::Hangman => view! { <AtHangman contest /> }.into_any(),
                Activity::Spelling => view! { <AtSpelling contest /> }.into_any(),
            }}
        </Show>
        <Show when=move || game.read().is_over()>
            <Winner contest />
        </Show>
    }
}

#[component]
fn AtHangman(contest: Contest) -> impl IntoView {
    let (list, game) = (contest.list, WordGame::new(contest.game));
    let (scene, on_letter) = (game.scene, game.on_letter());
    let go_on = move || contest.game.change(|it| it.next_turn(&list.read_value()));
    game.bind_keys(on_letter, go_on.into());
    let (standing, clue) = (place(contest), clue_from(list, game));
    let topic = title_of(list, game);
    let is_gentle = list.read_value().setup().is_gentle;
    view! {
        <Cabinet game=Route::Teams class="hangman teams projected" scene>
            <Scores contest />
            <HangmanBoard game standing topic clue is_gentle on_letter>
                <WordResult game />
                <Show when=move || scene.is(Phase::Over)>
                    <div class="row">
                        <MainButton scene label=|| say!(spelling.next) on_press=go_on />
                    </div>
                </Show>
                <RoundBar game>
                    <Button label=say!(links.skip) on_press=move || game.stop(|| {}) />
                </RoundBar>
            </HangmanBoard>
        </Cabinet>
    }
}

#[component]
fn AtSpelling(contest: Contest) -> impl IntoView {
    let game = SpellGame::new(contest.game, contest.list);
    view! {
        <Cabinet game=Route::Teams class="spelling teams projected" scene=game.scene>
            <Scores contest />
            <SpellBoard game standing=place(contest) />
        </Cabinet>
    }
}

fn place(contest: Contest) -> AnyView {
    let place = move || {
        let (number, total) = contest.game.read().place();
        say!(links.place, number = number as i32, total = total as i32)
    };
    view! { <Readout label=say!(links.word) key="place" value=place /> }.into_any()
}
