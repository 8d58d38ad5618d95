//! Every list that was made here, or played from a link.

use leptos::prelude::*;

use super::released_draft::shelve_released_draft;
use super::setup::SharingWithSetup;
use crate::play::classroom::{Batch, Shelved};
use crate::rules::id::Id;
use crate::text::{say, shelf as said, spoken};
use crate::web::browser::{clock, random};
use crate::web::games::shared::{fragment_of, list_in};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href_with};
use crate::web::ui::{Button, Link, TextField, Toggle};

/// What has been deleted on this visit, each with its name, the latest last.
type Bin = RwSignal<Vec<(String, Batch)>>;
/// A row is a list, or one of its versions. It stays while its setup changes.
type RowKey = (Id, Option<(usize, usize)>);

fn key_of(shelved: &Shelved) -> RowKey {
    (shelved.list.edition().list, shelved.version)
}

#[component]
pub fn Shelf() -> impl IntoView {
    let (prompts, classroom, bin) = (Shell::get().prompts, ClassroomStore::get(), Bin::default());
    shelve_released_draft(classroom);
    let (shelf, shared) = (Memo::new(move |_| classroom.read().shelf()), RwSignal::new(None));
    let undo = move || {
        let Some((_, deleted)) = bin.read().last().cloned() else { return };
        match classroom.change(|classroom| classroom.take_in(&deleted)) {
            Ok(_) => _ = bin.write().pop(),
            Err(_) => prompts.notify(say!(lists.full)),
        }
    };
    let news =
        move || bin.read().last().map(|(name, _)| say!(lists.deleted, name)).unwrap_or_default();
    let row = move |first: Shelved| {
        let shelved = Memo::new(move |last: Option<&Shelved>| {
            let shelf = shelf.read();
            shelf.iter().find(|it| key_of(it) == key_of(&first)).or(last).unwrap_or(&first).clone()
        });
        view! { <Item shelved bin shared /> }
    };
    view! {
        <div class="row">
            <Link to=Route::Create class="button go">
                {say!(lists.new_list)}
            </Link>
            <Link to=Route::Homework class="button" />
        </div>
        <Show when=move || shelf.read().is_empty()>
            <p class="personal">{say!(lists.none_yet)}</p>
        </Show>
        <ul class="shelf">
            <For each=move || shelf.get() key=key_of children=row />
        </ul>
        <PasteField />
        <div class="row aside undo" class:shown=move || !bin.read().is_empty()>
            <p role="status">{news}</p>
            <Show when=move || !bin.read().is_empty()>
                <Button label=say!(lists.undo) on_press=undo />
            </Show>
        </div>
    }
}

#[component]
fn Item(
    shelved: Memo<Shelved>,
    bin: Bin,
    /// The one row whose link is on show.
    shared: RwSignal<Option<RowKey>>,
) -> impl IntoView {
    let (Shell { router, prompts, .. }, classroom) = (Shell::get(), ClassroomStore::get());
    let key = key_of(&shelved.read_untracked());
    let name = move || said::name(shelved.read().list.title());
    let open = move |route| router.go_to_path(&href_with(route, &fragment_of(&shelved.get().list)));
    let edit = move || {
        let question = (!shelved.read().is_own).then(|| say!(lists.ask_edit));
        prompts.confirm(question, say!(lists.edit), move || open(Route::Create));
    };
    let duplicate = move || {
        let (shelved, name) =
            (shelved.get(), |name: &str, number| say!(lists.copy_name, name, number));
        if classroom
            .change(|it| it.duplicate(&shelved, name, (random::id(), clock::now())))
            .is_err()
        {
            prompts.notify(say!(lists.full));
        }
    };
    let delete = move || {
        let (name, list) = (name(), shelved.get().list);
        let deleted = classroom.change(|classroom| classroom.delete_list(list.edition()));
        bin.write().push((name, deleted));
    };
    let is_shared = move || shared.get() == Some(key);
    view! {
        <li data-testid="list">
            <h2 dir="auto">{name}</h2>
            <Summary shelved=move || shelved.get() />
            <div class="row" role="group" aria-label=name>
                <Button label=say!(lists.play) on_press=move || open(Route::List) />
                <Toggle
                    pressed=is_shared
                    on_press=move || shared.set((!is_shared()).then_some(key))
                >
                    {say!(share.share)}
                </Toggle>
                <Button label=say!(lists.edit) on_press=edit />
                <Button label=say!(lists.duplicate) on_press=duplicate />
                <Button label=say!(lists.delete) on_press=delete />
            </div>
            <Show when=is_shared>
                <SharingWithSetup shelved />
            </Show>
        </li>
    }
}

/// A list's size and date, and which version it is where there are several.
#[component]
pub(super) fn Summary(#[prop(into)] shelved: Signal<Shelved>) -> impl IntoView {
    let summary = move || {
        let shelved = shelved.get();
        let when = clock::written(shelved.list.edition().at, spoken());
        let summary = said::summary(&shelved);
        when.map(|when| say!(lists.saved, summary, when)).unwrap_or(summary)
    };
    let version = move || {
        let (number, count) = shelved.get().version?;
        Some(view! { <p class="notes">{say!(lists.version, number, count)}</p> })
    };
    view! {
        <p class="clue">{summary}</p>
        {move || version()}
    }
}

/// A link that is pasted here is opened for editing.
#[component]
fn PasteField() -> impl IntoView {
    let (router, typed, error) =
        (Shell::get().router, RwSignal::new(String::new()), RwSignal::new(String::new()));
    let open = move |link: String| {
        match list_in(&link) {
            Ok(list) => router.go_to_path(&href_with(Route::Create, &fragment_of(&list))),
            Err(cause) => error.set(if link.is_empty() { String::new() } else { cause }),
        }
        typed.set(link);
    };
    view! {
        <div>
            <TextField
                id="pasted-link"
                label=say!(lists.paste)
                kind="url"
                value=move || typed.get()
                error=move || error.get()
                on_input=open
            />
        </div>
    }
}
