//! Turns anyone's words into a link. With a list in its fragment, it edits that list.

mod draft;
mod file_opener;
mod list_maker;
mod overrides;
mod preview;
mod setup_choices;

use self::file_opener::FileOpener;
use self::list_maker::ListMaker;
use self::overrides::{Overrides, of};
use self::preview::{Notes, Table};
use super::lists::{SetupChoice, Sharing};
use crate::rules::list::{Activity, List, MAX_BYTES};
use crate::rules::word::Secret;
use crate::text::say;
use crate::web::browser::{focus, tasks};
use crate::web::games::shared::{BadLink, href_to_play, list_in_address};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Button, FileButton, Message, Status, TextField};

#[component]
pub fn CreatePage() -> impl IntoView {
    match list_in_address().transpose() {
        Ok(list) => view! { <Form list /> }.into_any(),
        Err(cause) => view! { <BadLink cause /> }.into_any(),
    }
}

#[component]
fn Form(list: Option<List>) -> impl IntoView {
    Shell::get().router.hold_updates_while(|| true);
    let title = if list.is_some() { say!(create.edit_list) } else { Route::Create.name() };
    let maker = ListMaker::new(list);
    let (opener, was_tried) = (FileOpener::new(maker), RwSignal::new(false));
    let create = move || {
        was_tried.set(true);
        maker.create_link();
        let field = if maker.words.read().is_empty() { "words" } else { "link" };
        tasks::next_frame(move || focus::to_field(field));
    };
    let has_words = Memo::new(move |_| !maker.words.read().is_empty());
    let is_blocked = move || maker.obstacle.read().is_some();
    let news = move || match maker.list() {
        _ if !has_words.get() && !was_tried.get() && !is_blocked() => String::new(),
        Ok(list) => say!(create.words_read, count = list.entries().len()),
        Err(cause) => cause,
    };
    let link = move |list: List| {
        let to_play = href_to_play(&list);
        view! {
            <Sharing list>
                <a class="button go" href=to_play>
                    {say!(create.try_it)}
                </a>
            </Sharing>
        }
    };

    view! {
        <Article title>
            <p>{say!(create.limits, words = List::MAX_ENTRIES, length = Secret::MAX_LENGTH)}</p>
            <form on:submit=|event| event.prevent_default()>
                <Fields maker opener />
                <SetupChoice
                    setup=move || maker.setup.get()
                    on_change=move |setup| maker.set_up(setup)
                />
                <div class="row">
                    <Button label=say!(create.create_link) class="go" on_press=create />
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
            {move || maybe(maker.linked.get().map(link))}
            <Show when=move || {
                !is_blocked() && of(maker, |it| it.header.is_some() || !it.table.is_empty())
            }>
                <h2>{say!(create.table)}</h2>
                <Overrides maker opener />
                <Table maker />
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
