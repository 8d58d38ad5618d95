//! A word being set. It is typed on the game's own keys, so no field, draft or keyboard learns it.

use leptos::prelude::*;

use crate::rules::word::{Keyboard, Level, Move, Rules};
use crate::text::{self, say};
use crate::web::browser::keys::Key;
use crate::web::games::shared::Scene;

#[derive(Clone, Copy)]
pub struct WordEntry {
    typed: RwSignal<String>,
    scene: Scene,
}

impl WordEntry {
    pub fn new(scene: Scene) -> Self {
        Self { typed: RwSignal::default(), scene }
    }

    pub fn typed(self) -> String {
        self.typed.get()
    }

    /// Acts on a letter or Backspace.
    pub fn press(self, key: Key) {
        self.scene.clear_remark();
        let keyboard = Keyboard::of(self.scene.shell.words);
        match key {
            Key::Accented(typed) => self.press(Key::Character(keyboard.accented(typed))),
            Key::Character(typed) => {
                match Rules::decrypt(Level::default())
                    .with_keyboard(keyboard)
                    .read(&typed.to_string())
                {
                    Ok(Move::Letter(letter))
                        if self.typed().chars().count() < Level::WORD_LENGTH =>
                    {
                        self.typed.write().push(letter.as_char());
                    }
                    Ok(_) => self.scene.remark(say!(challenge.five_letters)),
                    Err(refusal) => self.scene.remark(text::word::refusal(refusal)),
                }
            }
            Key::Backspace => _ = self.typed.write().pop(),
            Key::Enter | Key::Left | Key::Right => {}
        }
    }
}

#[component]
pub fn EntryTiles(entry: WordEntry, #[prop(into)] is_hidden: Signal<bool>) -> impl IntoView {
    let tile = move |place: usize| {
        let letter = move || entry.typed().chars().nth(place);
        let shown = move || letter().map(|it| if is_hidden.get() { '•' } else { it });
        view! {
            <b class=move || {
                if letter().is_some() { "tile typed" } else { "tile hidden" }.to_owned()
            }>{move || shown().map(String::from).unwrap_or_default()}</b>
        }
    };
    let label = move || match entry.typed() {
        typed if is_hidden.get() || typed.is_empty() => {
            say!(challenge.typed, count = typed.chars().count(), all = Level::WORD_LENGTH)
        }
        typed => typed,
    };
    view! {
        <div class="word" role="img" aria-label=label translate="no">
            <span>{(0..Level::WORD_LENGTH).map(tile).collect_view()}</span>
        </div>
    }
}
