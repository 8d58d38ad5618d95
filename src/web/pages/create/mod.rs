//! Turns anyone's words into a list. With a list in its fragment, it edits that list.

mod draft;
mod file_opener;
mod list_maker;
mod overrides;
mod preview;
mod setup_choices;

use leptos::prelude::*;

use self::file_opener::FileOpener;
use self::list_maker::ListMaker;
use self::overrides::{Overrides, of};
use self::preview::{Notes, Preview};
use super::lists::SetupChoice;
use crate::rules::list::{Activity, List, MAX_BYTES};
use crate::rules::word::Secret;
use crate::text::say;
use crate::web::browser::focus;
use crate::web::games::shared::{BadLink, list_in_address};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell};
use crate::web::ui::{Article, Button, FileButton, Message, Status, TextField};

#[component]
pub fn CreatePage() -> impl IntoView {
    // With the setup that it has here, whichever activity the link was for.
    let as_kept = |list: List| ClassroomStore::get().read().find(&list).map_or(list, |it| it.list);
    match list_in_address().transpose() {
        Ok(list) => view! { <ListForm list=list.map(as_kept) /> }.into_any(),
        Err(cause) => view! { <BadLink cause /> }.into_any(),
    }
}

#[component]
fn ListForm(list: Option<List>) -> impl IntoView {
    Shell::get().router.hold_updates_while(|| true);
    let title = if list.is_some() { say!(create.edit_list) } else { Route::Create.name() };
    let maker = ListMaker::new(list);
    let (opener, was_tried) = (FileOpener::new(maker), RwSignal::new(false));
    let save = move || {
        was_tried.set(true);
        maker.save();
        if maker.words.read().is_empty() {
            focus::to_field("words");
        }
    };
    let has_words = Memo::new(move |_| !maker.words.read().is_empty());
    let is_blocked = move || maker.obstacle.read().is_some();
    let news = move || match maker.list() {
        _ if !has_words.get() && !was_tried.get() && !is_blocked() => String::new(),
        Ok(list) => say!(create.words_read, count = list.entries().len()),
        Err(cause) => cause,
    };
    let unsaved =
        move || if maker.is_overtaken() { say!(create.overtaken) } else { say!(create.unsaved) };

    view! {
        <Article title>
            <p>{say!(create.limits, words = List::MAX_ENTRIES, length = Secret::MAX_LENGTH)}</p>
            <Show when=move || maker.is_resumed.get() || maker.is_overtaken()>
                <div class="notes">
                    <div class="row aside">
                        <p role="alert">{unsaved}</p>
                        <Button label=say!(create.discard) on_press=move || maker.discard() />
                    </div>
                </div>
            </Show>
            <form on:submit=|event| event.prevent_default()>
                <Fields maker opener />
                <SetupChoice
                    setup=move || maker.setup.get()
                    on_change=move |setup| maker.set_up(setup)
                />
                <div class="row">
                    <Button label=say!(create.save) class="go" on_press=save />
                    <FileButton
                        label=say!(create.open_file)
                        limit=MAX_BYTES
                        on_file=move |bytes| opener.open(bytes)
                    />
                </div>
            </form>
            <Status message=move || Message::shown(news()) />
            <Show when=move || is_blocked() && has_words.get()>
                <Button label=say!(create.keep_words) on_press=move || maker.obstacle.set(None) />
            </Show>
            <Show when=move || has_words.get() && !is_blocked()>
                <Notes maker opener />
            </Show>
            <Show when=move || {
                !is_blocked() && of(maker, |it| it.header.is_some() || !it.table.is_empty())
            }>
                <h2>{say!(create.table)}</h2>
                <Overrides maker opener />
                <Preview maker />
            </Show>
        </Article>
    }
}

#[component]
fn Fields(maker: ListMaker, opener: FileOpener) -> impl IntoView {
    let type_words = move |text| {
        // Reading the file in another encoding would now undo the typing.
        if opener.old_file.read().is_some() {
            opener.old_file.set(None);
        }
        maker.type_words(text);
    };
    view! {
        <TextField
            id="words"
            label=say!(create.words)
            kind="textarea"
            placeholder=|| say!(create.example)
            value=move || maker.words.get()
            on_input=type_words
        />
        <div class="row">
            <TextField
                id="title"
                label=say!(create.name)
                kind="text"
                placeholder=move || of(maker, |reading| reading.title.clone())
                value=move || maker.title.get()
                on_input=move |text| maker.type_in(maker.title, text)
            />
            <Show when=move || maker.setup.get().activity == Activity::Hangman>
                <TextField
                    id="lives"
                    label=say!(create.lives)
                    kind="number"
                    value=move || maker.lives.get()
                    on_input=move |text| maker.type_in(maker.lives, text)
                />
            </Show>
        </div>
    }
}
