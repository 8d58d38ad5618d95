//! Where the word is heard, looked at or marked.

use leptos::prelude::*;

use super::game::{SpellGame, Step};
use crate::play::settings::Setting;
use crate::rules::spelling::{Mark, Marking};
use crate::text::{say, spelling as said};
use crate::web::ui::{Button, Toggle};

/// A longer word wraps, rather than shrink past reading.
const ONE_LINE: usize = 18;

#[component]
pub fn Slate(game: SpellGame) -> impl IntoView {
    let language = game.list.read_value().language().code();
    let content = move || match game.step.get() {
        Step::Listening => view! { <Listening game /> }.into_any(),
        Step::Looking => {
            let word = game.word();
            view! {
                <p class="spelt" style=columns(word.chars().count()) lang=language translate="no">
                    {word.clone()}
                </p>
            }
            .into_any()
        }
        Step::Marked(marking) => view! { <Marked marking word=game.word() /> }.into_any(),
        Step::Covered | Step::Waiting => view! { <div class="cover"></div> }.into_any(),
    };
    view! { <div class="slate">{content}</div> }
}

#[component]
fn Listening(game: SpellGame) -> impl IntoView {
    let slow = game.narrator.slow;
    let change_speed = move || {
        slow.change(Setting::toggle);
        game.say_word();
    };
    view! {
        <div class="row">
            <Button label=say!(spelling.say_again) class="again" on_press=move || game.say_word() />
            <Toggle pressed=move || slow.read().is_on on_press=change_speed>
                {say!(spelling.slower)}
            </Toggle>
            <Show when=move || !game.clue().is_empty()>
                <Button label=say!(spelling.say_clue) on_press=move || game.say_clue() />
            </Show>
        </div>
    }
}

/// The word, with each letter that was typed amiss struck out above its place.
#[component]
fn Marked(marking: Marking, word: String) -> impl IntoView {
    let cell = |mark: &Mark| {
        let (typed, wanted) = mark.letters();
        let class = match mark {
            Mark::Right(_) => "right",
            Mark::Wrong { .. } => "wrong",
            Mark::Missing(_) => "missing",
            Mark::Extra(_) => "extra",
        };
        let visible =
            |letter: char| if letter == ' ' && mark.is_mistake() { '␣' } else { letter };
        let struck = String::from_iter(typed.filter(|_| mark.is_mistake()).map(visible));
        view! {
            <span class=class>
                <del>{struck}</del>
                <b>{String::from_iter(wanted.map(visible))}</b>
            </span>
        }
        .into_any()
    };
    view! {
        <p
            class="spelt marking"
            style=columns(marking.0.len())
            data-testid="marking"
            data-verdict=if marking.is_right() { "right" } else { "wrong" }
            role="img"
            aria-label=said::spelt_out(&word)
            translate="no"
        >
            {marking.0.iter().map(cell).collect_view()}
        </p>
    }
}

fn columns(letters: usize) -> (&'static str, String) {
    ("--columns", letters.min(ONE_LINE.max(letters / 3)).to_string())
}
