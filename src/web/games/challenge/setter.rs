//! The board on which a word or a code is set, unseen.

use leptos::prelude::*;

use super::arena::Tally;
use super::word_entry::{EntryTiles, WordEntry};
use crate::play::challenge::{Handover, own_board, set_code, set_word};
use crate::rules::challenge::Challenge;
use crate::rules::word::Level;
use crate::text::{challenge as said, say, share};
use crate::web::browser::keys::Key;
use crate::web::games::mastermind::{BACKSPACE, Palette, PegEntry, Slots, on_peg_key};
use crate::web::games::shared::{Cabinet, MainButton, Phase, Scene, SignedShare};
use crate::web::games::word::Keys;
use crate::web::lasting::Lasting;
use crate::web::routes::Route;
use crate::web::state::{Saved, Shell};
use crate::web::ui::{Button, Icon, Message, Status, Toggle};

#[component]
pub fn Setter(host: Saved<Handover>, is_word: Lasting<RwSignal<bool>>) -> impl IntoView {
    let (scene, store) = (Scene::new(|| Phase::Idle), Shell::get().store);
    let (word, code) =
        (WordEntry::new(scene), PegEntry::new(scene, move || own_board(&store.read())));
    let is_shown = RwSignal::new(false);
    let is_hidden = move || !is_shown.get();
    let round = Memo::new(move |_| match is_word.get() {
        true => set_word(&word.typed(), scene.shell.words, &store.read()),
        false => code.read().ok().map(|code| set_code(code, &store.read())),
    });
    let hand_over = move || match round.get() {
        Some(round) => host.change(|handover| handover.hand_over(round.clone())),
        None if is_word.get() => scene.remark(say!(challenge.five_letters)),
        None => _ = code.code(),
    };
    let press = move |key: Key| match key {
        Key::Enter => hand_over(),
        _ if is_word.get() => word.press(key),
        _ => code.press(key),
    };
    on_peg_key(press);

    let message = move || {
        Message::shown(match (&*round.read(), word.typed().chars().count()) {
            (Some(round), _) => Some(said::doubt(round))
                .filter(|it| !it.is_empty())
                .unwrap_or(say!(challenge.ready)),
            (None, count @ 1..) if is_word.get() => {
                say!(challenge.typed, count, all = Level::WORD_LENGTH)
            }
            (None, _) => said::to_set(&host.read(), is_word.get(), code.board.get()),
        })
    };
    let text = move |name, site: String| {
        let challenge = round.get().map(|round| Challenge::opening(name, round));
        challenge.map(|it| share::challenge(&it, &site)).unwrap_or_default()
    };
    let no_round = Memo::new(|_| None);

    view! {
        <Cabinet game=Route::Challenge class="decrypt setter" scene>
            <div class="stage">
                <Match host />
                <Kinds is_word scene />
                <Show
                    when=move || is_word.get()
                    fallback=move || view! { <Slots entry=code is_hidden /> }
                >
                    <EntryTiles entry=word is_hidden />
                </Show>
                <Status message=move || scene.message(message()) />
            </div>
            <div class="controls">
                <div class="row">
                    <MainButton scene label=|| say!(challenge.hand_over) on_press=hand_over />
                    <Show when=move || round.read().is_some()>
                        <SignedShare text offers_name=true />
                    </Show>
                </div>
                <div class="row tools">
                    <Toggle
                        pressed=move || is_shown.get()
                        on_press=move || *is_shown.write() ^= true
                    >
                        {say!(challenge.show)}
                    </Toggle>
                    <Show when=move || is_word.get()>
                        <button
                            type="button"
                            class="button square"
                            data-repeats
                            on:click=move |_| press(Key::Backspace)
                        >
                            <Icon label=say!(mastermind.backspace) path=BACKSPACE />
                        </button>
                    </Show>
                </div>
                <Show
                    when=move || is_word.get()
                    fallback=move || view! { <Palette entry=code on_key=press /> }
                >
                    <div data-repeats>
                        <Keys
                            round=Lasting(no_round)
                            on_letter=Callback::new(move |typed| press(Key::Character(typed)))
                        />
                    </div>
                </Show>
            </div>
        </Cabinet>
    }
}

/// The tally of a match that has begun, and the way to end it.
#[component]
fn Match(host: Saved<Handover>) -> impl IntoView {
    let prompts = Shell::get().prompts;
    let end = move || {
        let clear = move || host.change(Handover::clear_score);
        prompts.confirm(Some(say!(challenge.ask_end)), say!(challenge.end_match), clear);
    };
    let score = move || host.read().score();
    view! {
        <Show when=move || score().rounds() != 0>
            <div class="hud">
                <Tally sides=said::players() score />
                <Button label=say!(challenge.end_match) on_press=end />
            </div>
        </Show>
    }
}

#[component]
fn Kinds(is_word: Lasting<RwSignal<bool>>, scene: Scene) -> impl IntoView {
    let choice = move |kind: bool, label: String| {
        let choose = move || {
            scene.clear_remark();
            is_word.set(kind);
        };
        view! {
            <Toggle pressed=move || is_word.get() == kind on_press=choose>
                {label}
            </Toggle>
        }
    };
    view! {
        <div class="choices" role="group" aria-label=say!(challenge.what_to_set)>
            {choice(true, say!(challenge.word))}
            {choice(false, say!(challenge.code))}
        </div>
    }
}
