//! The board of Spell it, for a pupil or for teams.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::game::{SpellGame, Step};
use super::keys::SpellingKeys;
use super::narrator::{Delivery, Reason};
use super::slate::Slate;
use crate::text::say;
use crate::web::browser::field::showing;
use crate::web::browser::keys;
use crate::web::games::shared::{ListClue, MainButton, Phase};
use crate::web::ui::{Button, Status, Toggle};

const FIELD: &str = "spelling";

#[component]
pub fn SpellBoard(
    game: SpellGame,
    /// How far the list has got.
    standing: AnyView,
    /// What goes beside the list's name.
    #[prop(into, optional)]
    tool: ViewFn,
    /// What becomes of a missed word.
    #[prop(optional)]
    after_miss: String,
) -> impl IntoView {
    let could_listen = move || {
        !matches!(game.delivery.get(), Delivery::Undecided | Delivery::Shown(Reason::NoVoice))
    };
    let looks = move || matches!(game.delivery.get(), Delivery::Shown(_));
    view! {
        <div class="stage">
            <div class="hud">
                {standing} <div class="row">
                    <Show when=could_listen>
                        <Toggle
                            pressed=looks
                            on_press=move || game.narrator.choose_to_look(!looks())
                        >
                            {say!(spelling.no_sound)}
                        </Toggle>
                    </Show>
                    <Button
                        label=say!(spelling.skip)
                        waiting=move || !game.scene.is(Phase::Open)
                        on_press=move || game.skip()
                    />
                </div>
            </div>
            <div class="row titled">
                <p class="clue title" dir="auto">
                    {move || game.safe(game.list.read_value().title())}
                </p>
                {tool.run()}
            </div>
            <Slate game />
            <ListClue clue=move || game.safe(&game.clue()) />
            <Status message=move || game.message(&after_miss) />
        </div>
        <div class="controls">
            <Answer game />
            <SpellingKeys game />
        </div>
    }
}

/// The field stays through the marking, so that a phone's own keyboard does too.
#[component]
fn Answer(game: SpellGame) -> impl IntoView {
    keys::type_into(FIELD, move || game.enter());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        game.enter();
    };
    let label = move || match game.step.get() {
        Step::Looking => say!(spelling.cover),
        Step::Marked(_) => say!(spelling.next),
        _ => say!(spelling.check),
    };
    let prompt = move || match game.step.get() {
        Step::Listening | Step::Covered => say!(spelling.placeholder),
        _ => String::new(),
    };
    let typed = Signal::derive(move || game.typed.get());
    view! {
        <form class="row answer" on:submit=submit>
            <input
                type="text"
                id=FIELD
                lang=game.list.read_value().language().code()
                aria-label=say!(spelling.field)
                placeholder=prompt
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                use:showing=typed
                on:input=move |event| game.type_in(event_target_value(&event))
                {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                {..leptos::attr::custom::custom_attribute("writingsuggestions", "false")}
            />
            <MainButton scene=game.scene label on_press=move || game.enter() />
        </form>
    }
}
