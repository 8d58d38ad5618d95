//! Turns anyone's words into a link.

use crate::rules::list::{Entry, List, MAX_BYTES};
use crate::text as say;
use crate::rules::word::Secret;
use leptos::prelude::*;

use crate::web::browser::{focus, page};
use crate::web::components::{
    Button, CopyButton, FileButton, QrCode, Sheet, Status, TextField, When, each, live,
};
use crate::web::state::{ListMaker, Message};

const LINK: &str = "[data-testid=link]";
const EXAMPLE: &str = "apple - a fruit\nice cream - cold and sweet\nflip-flop";

#[component]
pub fn Create() -> impl IntoView {
    let maker = ListMaker::new();
    let wants_link = RwSignal::new(false);
    let create = move || {
        wants_link.set(true);
        // After a file that could not be read, this goes back to the typed words.
        maker.read_words();
        if maker.words.read().is_empty() {
            focus::to("#words");
        }
        // On a phone the link appears below the fold.
        request_animation_frame(|| {
            page::scroll_to(LINK);
            focus::to(LINK);
        });
    };
    let open_file = move |bytes: Vec<u8>| maker.open_file(&bytes);
    let news = move || match maker.list() {
        _ if maker.is_blank() && !wants_link.get() => String::new(),
        Ok(list) => format!("{} read.", say::count(list.entries().len(), "word")),
        Err(cause) => cause,
    };
    let notes = move || {
        each(
            maker.read(|reading| say::list::notes(&reading.notes)),
            |note| view! { <li>{note}</li> },
        )
    };
    let entries = move || {
        let entry = |entry: Entry| view! { <li><b>{entry.secret().as_str().to_owned()}</b>" "{entry.clue().to_owned()}</li> };
        each(maker.read(|reading| reading.entries.clone()), entry)
    };
    let limits = format!(
        "One word or phrase a line, each with a clue after a dash if you like. Up to {} of {} characters. The list travels inside its link, so it needs no account.",
        say::count(List::MAX_ENTRIES, "word"),
        Secret::MAX_LENGTH,
    );

    view! {
        <Sheet title="Your own words">
            <p>{limits}</p>
            <form on:submit=|event| event.prevent_default()>
                <TextField id="words" label="Words" kind="textarea" placeholder=EXAMPLE.to_owned() value=maker.words on_input=move |text| maker.type_words(text) />
                <div class="row">
                    <TextField id="title" label="List name" kind="text" placeholder=move || maker.read(|reading| reading.title.clone()) value=maker.title on_input=move |text| maker.type_title(text) />
                    <TextField id="lives" label="Lives" kind="number" value=maker.lives on_input=move |text| maker.type_lives(text) />
                </div>
                <div class="row">
                    <Button label="Create link" class="go" on_press=create />
                    <FileButton label="Open a file" limit=MAX_BYTES on_file=open_file />
                </div>
            </form>
            <Status message=move || Message::shown(news()) />
            <ul class="notes">{live(notes)}</ul>
            <When is=move || wants_link.get() && maker.list().is_ok()>
                <FinishedLink maker />
            </When>
            <ol class="entries" data-testid="entries" translate="no">{live(entries)}</ol>
        </Sheet>
    }
}

#[component]
fn FinishedLink(maker: ListMaker) -> impl IntoView {
    let link = Signal::derive(move || maker.link());
    view! {
        <input type="text" aria-label="Link" data-testid="link" readonly prop:value=move || link.get() />
        <div class="row">
            <a class="button go" href=move || link.get()>"Try it"</a>
            <CopyButton label="Copy the link" text=link />
        </div>
        {live(move || view! { <QrCode link=link.get() /> })}
    }
}
