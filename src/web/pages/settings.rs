//! The language, the keys and the look.

use leptos::prelude::*;

use crate::play::settings::{Choice, Setting};
use crate::rules::language::{Language, Layout};
use crate::text::{say, spoken};
use crate::web::browser::history;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Select, Toggle};

const DARK: &str = "dark";
const SMALL: &str = "small";

#[component]
pub fn SettingsPage() -> impl IntoView {
    let shell = Shell::get();
    let own = move |name| Choice::stored(&shell.store.read(), name).to_owned();
    let language = move |language: Language| {
        view! {
            <Toggle pressed=move || language == spoken() on_press=move || shell.switch_to(language)>
                <span lang=language.code() translate="no">
                    {language.name()}
                </span>
            </Toggle>
        }
    };
    let word_languages = || {
        let each = Language::whole().map(|it| (it.code().into(), it.name().into()));
        [(String::new(), say!(settings.same_language))].into_iter().chain(each).collect()
    };
    let choose_words = move |code: String| {
        let before = own(Choice::WORDS);
        shell.choose(Choice::WORDS, &code);
        // A load would lose the choice, and with it whatever else could not be stored.
        if shell.store.read().has_unsaved_changes() {
            shell.choose(Choice::WORDS, &before);
            shell.prompts.notify(say!(settings.words_not_kept));
        } else {
            history::reload();
        }
    };
    let layouts = || {
        let name = |it: Layout| {
            if it == Layout::Usual { say!(settings.usual_keys) } else { it.key().into() }
        };
        Layout::ALL.map(|layout| (layout.key().into(), name(layout))).into()
    };
    let theme = move |(key, name): (&'static str, String)| {
        let is_chosen =
            move || own(Choice::THEME) == key || key == DARK && own(Choice::THEME).is_empty();
        view! {
            <Toggle pressed=is_chosen on_press=move || shell.choose(Choice::THEME, key)>
                {name}
            </Toggle>
        }
    };
    let themes = [
        (DARK, say!(settings.dark)),
        ("light", say!(settings.light)),
        ("device", say!(settings.device)),
    ];
    let is_small = move || own(Choice::LETTERS) == SMALL;
    let gentle = shell.store.open(Setting::GENTLE);
    view! {
        <Article title=Route::Settings.name()>
            <Group name=say!(
                settings.language
            )>{Language::whole().map(language).collect_view()}</Group>
            <div class="row personal">
                <Select
                    label=say!(settings.words)
                    options=word_languages
                    chosen=move || own(Choice::WORDS)
                    on_choose=choose_words
                />
                <Select
                    label=say!(settings.keys)
                    options=layouts
                    chosen=move || own(Choice::KEYS)
                    on_choose=move |key: String| shell.choose(Choice::KEYS, &key)
                />
            </div>
            <p class="clue">{say!(settings.own_scores)}</p>
            <Group name=say!(settings.theme)>{themes.into_iter().map(theme).collect_view()}</Group>
            <Toggle
                class="button personal switch"
                pressed=is_small
                on_press=move || shell.choose(Choice::LETTERS, if is_small() { "" } else { SMALL })
            >
                {say!(settings.small_letters)}
            </Toggle>
            <Toggle
                class="button personal switch"
                pressed=move || gentle.read().is_on
                on_press=move || gentle.change(Setting::toggle)
            >
                {say!(settings.lock)}
            </Toggle>
        </Article>
    }
}

#[component]
fn Group(name: String, children: Children) -> impl IntoView {
    view! {
        <div role="group" aria-label=name.clone()>
            <b class="group-name" aria-hidden="true">
                {name.clone()}
            </b>
            <div class="choices">{children()}</div>
        </div>
    }
}
