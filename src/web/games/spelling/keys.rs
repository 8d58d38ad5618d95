//! The on-screen keys for spelling, which have accents, a space bar and a way back.

use leptos::prelude::*;

use super::game::SpellGame;
use crate::play::settings::Choice;
use crate::rules::language::Layout;
use crate::rules::spelling::key_rows;
use crate::text::say;
use crate::web::ui::{Icon, Toggle};

const SHIFT: &str = "M12 4l8 9h-4.500v7h-7v-7H4z";
const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";

#[component]
pub fn SpellingKeys(game: SpellGame) -> impl IntoView {
    let (list, is_shifted) = (game.list.get_value(), RwSignal::new(false));
    let (language, counts_capitals) = (list.language(), list.setup().counts_capitals);
    let add = move |letter: char| {
        game.type_in(game.typed.get() + &letter.to_string());
        is_shifted.set(false);
    };
    let erase = move |_| {
        let mut typed = game.typed.get();
        if typed.pop().is_some() {
            game.type_in(typed);
        }
    };
    let key = move |small: char| {
        let letter = move || if is_shifted.get() { language.capital(small) } else { small };
        let name = if small == 'ς' { small } else { language.capital(small) };
        view! {
            <button type="button" data-key=name.to_string() on:click=move |_| add(letter())>
                {move || letter().to_string()}
            </button>
        }
        .into_any()
    };
    let layout = Memo::new(move |_| Layout::with_key(&game.scene.shell.choice(Choice::KEYS)));
    let row = move |letters: Vec<char>| {
        view! { <div>{letters.into_iter().map(key).collect_view()}</div> }.into_any()
    };
    view! {
        <div class="keys" role="group" aria-label=say!(word.letters) translate="no" data-repeats>
            {move || key_rows(&list, layout.get()).into_iter().map(row).collect_view().into_any()}
            <div class="wide">
                <Show when=move || counts_capitals>
                    <Toggle
                        class="shift"
                        pressed=move || is_shifted.get()
                        on_press=move || is_shifted.set(!is_shifted.get())
                    >
                        <Icon label=say!(spelling.capital) path=SHIFT />
                    </Toggle>
                </Show>
                <button type="button" class="space" data-key=" " on:click=move |_| add(' ')>
                    {say!(spelling.space)}
                </button>
                <button type="button" on:click=erase>
                    <Icon label=say!(spelling.erase) path=ERASE />
                </button>
            </div>
        </div>
    }
}
