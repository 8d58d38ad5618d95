//! Turns anyone's words into a link. The reading is done by the `lists` module, loaded only here.

use decrypt::json::Json;
use decrypt::list::{List, MAX_BYTES};
use decrypt::say;
use decrypt::word::Secret;
use leptos::prelude::*;

use crate::web::browser::focus;
use crate::web::components::{Button, CopyButton, FileButton, Sheet, Status, TextField, When};
use crate::web::state::{ListMaker, Message};

const EXAMPLE: &str = "apple - a fruit\nice cream - cold and sweet\nflip-flop";

#[component]
pub fn Create() -> impl IntoView {
    let maker = ListMaker::new();
    let wants_link = RwSignal::new(false);
    let create = move || {
        wants_link.set(true);
        if maker.words.read().is_empty() {
            focus::to("#words");
        }
    };
    let news = move || match (maker.text("error"), maker.items("entries").len()) {
        _ if maker.is_blank() && !wants_link.get() => String::new(),
        (error, words) if error.is_empty() && words > 0 => format!("{} read.", say::count(words, "word")),
        (error, _) => error,
    };
    let notes = move || {
        let note = |note: &Json| view! { <li>{text_of(note)}</li> };
        maker.items("notes").iter().map(note).collect_view()
    };
    let entries = move || {
        let entry = |entry: &Json| view! { <li><b>{text_of(entry.get("word"))}</b>" "{text_of(entry.get("clue"))}</li> };
        maker.items("entries").iter().map(entry).collect_view()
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
                    <TextField id="title" label="List name" kind="text" placeholder=move || maker.text("title") value=maker.title on_input=move |text| maker.title.set(text) />
                    <TextField id="lives" label="Lives" kind="number" value=maker.lives on_input=move |text| maker.lives.set(text) />
                </div>
                <div class="row">
                    <Button label="Create link" class="go" on_press=create />
                    <FileButton label="Open a file" limit=MAX_BYTES on_file=move |bytes| maker.open_file(bytes) />
                </div>
            </form>
            <Status message=move || Message::shown(news()) />
            <ul class="notes">{notes}</ul>
            <When is=move || wants_link.get() && !maker.text("link").is_empty()>
                <FinishedLink maker />
            </When>
            <ol class="entries" data-testid="entries" translate="no">{entries}</ol>
        </Sheet>
    }
}

#[component]
fn FinishedLink(maker: ListMaker) -> impl IntoView {
    let link = Signal::derive(move || maker.text("link"));
    let qr_code = move || match maker.field("qr") {
        Json::Null => view! { <p>"This link is too long for a QR code. Share the link, or shorten the list."</p> }.into_any(),
        qr => view! {
            <svg class="qr" role="img" aria-label="QR code of the link" viewBox=text_of(qr.get("viewBox"))>
                <path d=text_of(qr.get("path")) />
            </svg>
        }
        .into_any(),
    };
    view! {
        <input type="text" aria-label="Link" data-testid="link" readonly prop:value=move || link.get() />
        <div class="row">
            <a class="button go" href=move || link.get()>"Try it"</a>
            <CopyButton label="Copy the link" text=link />
        </div>
        {qr_code}
    }
}

fn text_of(json: &Json) -> String {
    json.as_text().unwrap_or_default().to_owned()
}
