//! Turns anyone's words into a link.

mod list_maker;
mod qr_code;

use leptos::html::Input;

use self::list_maker::ListMaker;
use self::qr_code::QrCode;
use crate::rules::list::{Entry, List, MAX_BYTES};
use crate::rules::word::Secret;
use crate::text::{self, say};
use crate::web::browser::{focus, tasks};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Button, CopyButton, FileButton, Message, Status, TextField};

#[component]
pub fn CreatePage() -> impl IntoView {
    let Shell { router, prompts, .. } = Shell::get();
    router.hold_updates_while(|| true);
    let maker = ListMaker::new();
    let (wants_link, link_field) = (RwSignal::new(false), NodeRef::<Input>::new());
    let create = move || {
        wants_link.set(true);
        // After a file that could not be read, this goes back to the typed words.
        maker.read_words();
        if maker.words.read().is_empty() {
            focus::to_field("words");
        }
        // On a phone the link appears below the fold.
        tasks::next_frame(move || {
            if let Some(field) = link_field.try_get_untracked().flatten() {
                field.scroll_into_view();
                let _ = field.focus();
            }
        });
    };
    let open_file = move |bytes: Option<Vec<u8>>| match bytes {
        Some(bytes) => maker.open_file(&bytes),
        None => prompts.notify(say!(create.file_failed)),
    };
    let news = move || match maker.list() {
        _ if maker.is_blank() && !wants_link.get() => String::new(),
        Ok(list) => say!(create.words_read, count = list.entries().len()),
        Err(cause) => cause,
    };
    let notes = move || {
        let notes =
            maker.read(|reading| Vec::from_iter(reading.notes.iter().map(text::reading::note)));
        notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view().into_any()
    };
    let entries = move || {
        let entry = |entry: Entry| {
            view! {
                <li>
                    <b>{entry.secret().as_str().to_owned()}</b>
                    " "
                    {entry.clue().to_owned()}
                </li>
            }
        };
        maker
            .read(|reading| reading.entries.clone())
            .into_iter()
            .map(entry)
            .collect_view()
            .into_any()
    };

    view! {
        <Article title=Route::Create.name()>
            <p>{say!(create.limits, words = List::MAX_ENTRIES, length = Secret::MAX_LENGTH)}</p>
            <form on:submit=|event| event.prevent_default()>
                <TextField
                    id="words"
                    label=say!(create.words)
                    kind="textarea"
                    placeholder=|| say!(create.example)
                    value=move || maker.words.get()
                    on_input=move |text| maker.type_words(text)
                />
                <div class="row">
                    <TextField
                        id="title"
                        label=say!(create.name)
                        kind="text"
                        placeholder=move || maker.read(|reading| reading.title.clone())
                        value=move || maker.title.get()
                        on_input=move |text| maker.type_title(text)
                    />
                    <TextField
                        id="lives"
                        label=say!(create.lives)
                        kind="number"
                        value=move || maker.lives.get()
                        on_input=move |text| maker.type_lives(text)
                    />
                </div>
                <div class="row">
                    <Button label=say!(create.create_link) class="go" on_press=create />
                    <FileButton label=say!(create.open_file) limit=MAX_BYTES on_file=open_file />
                </div>
            </form>
            <Status message=move || Message::shown(news()) />
            <ul class="notes">{notes}</ul>
            <Show when=move || wants_link.get() && maker.list().is_ok()>
                <FinishedLink maker field=link_field />
            </Show>
            <ol class="entries" data-testid="entries" translate="no">
                {entries}
            </ol>
        </Article>
    }
}

#[component]
fn FinishedLink(maker: ListMaker, field: NodeRef<Input>) -> impl IntoView {
    let link = Signal::derive(move || maker.link());
    view! {
        <input
            type="text"
            node_ref=field
            aria-label=say!(create.link)
            data-testid="link"
            readonly
            prop:value=move || link.get()
        />
        <div class="row">
            <a class="button go" href=move || link.get()>
                {say!(create.try_it)}
            </a>
            <CopyButton label=say!(create.copy_link) text=link />
        </div>
        {move || view! { <QrCode link=link.get() /> }.into_any()}
    }
}
