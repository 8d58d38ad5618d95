//! Every list that was made here, or played from a link.

use super::released_draft::with_released_draft;
use super::setup::SetupChoice;
use super::sharing::Sharing;
use crate::play::lists::{Deleted, Kept, id_of};
use crate::play::save::Collection;
use crate::rules::list::{List, Setup, usual_language};
use crate::text::{say, shelf as said};
use crate::web::games::shared::{fragment_of, href_to_play, list_in};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::{ListStore, Shell, href_with};
use crate::web::ui::{Button, Link, TextField, Toggle};

/// What has been deleted on this visit, each with its name, the latest last.
type Bin = RwSignal<Vec<(String, Deleted)>>;

#[component]
pub fn Shelf() -> impl IntoView {
    let (store, bin) = (with_released_draft(), Bin::default());
    let shared = RwSignal::new(None);
    let undo = move || {
        if let Some((_, deleted)) = bin.write().pop() {
            store.edit(|lists| lists.restore(deleted.clone()));
        }
    };
    let news =
        move || bin.read().last().map(|(name, _)| say!(lists.deleted, name)).unwrap_or_default();
    view! {
        <div class="row">
            <Link to=Route::Create class="button go">
                {say!(lists.new_list)}
            </Link>
            <Link to=Route::Homework class="button" />
        </div>
        <Show when=move || !store.is_stored()>
            <p class="notes" role="alert">
                {say!(lists.not_stored)}
            </p>
        </Show>
        <Show when=move || store.read().count() == 0>
            <p class="personal">{say!(lists.none_yet)}</p>
        </Show>
        <ul class="shelf">
            <For
                each=move || store.read().all()
                key=|kept| (id_of(&kept.list).0, kept.is_own)
                let(kept)
            >
                <Item kept bin shared />
            </For>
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
    kept: Kept,
    bin: Bin,
    /// The one list whose link is on show.
    shared: RwSignal<Option<i64>>,
) -> impl IntoView {
    let (Shell { router, prompts, .. }, store) = (Shell::get(), ListStore::get());
    let (name, summary, id) =
        (said::name(kept.list.title()), said::summary(&kept), id_of(&kept.list).0);
    let kept = StoredValue::new(kept);
    // The item stays while its setup changes.
    let list = Memo::new(move |_| {
        let list = kept.get_value().list;
        let setup = store.read().setup_of(&list).unwrap_or_default();
        list.with_setup(setup)
    });
    let open_to_edit =
        move || router.go_to_path(&href_with(Route::Create, &fragment_of(&list.read())));
    let edit = move || {
        let question = (!kept.read_value().is_own).then(|| say!(lists.ask_edit));
        prompts.confirm(question, say!(lists.edit), open_to_edit);
    };
    let duplicate = move || {
        let name = |name: &str, number| say!(lists.copy_name, name, number);
        let kept = Kept { list: list.get(), ..kept.get_value() };
        if store.change(|lists| lists.duplicate(&kept, name)).is_err() {
            prompts.notify(say!(lists.full));
        }
    };
    let delete = move || {
        let (list, name) = (list.get(), said::name(list.read().title()));
        store.edit(|lists| bin.write().extend(lists.delete(&list).map(|it| (name.clone(), it))));
    };
    let is_shared = move || shared.get() == Some(id);
    view! {
        <li data-testid="list">
            <h2 dir="auto">{name.clone()}</h2>
            <p class="clue">
                {move || said::activity(list.read().setup().activity)}" · "{summary}
            </p>
            <div class="row" role="group" aria-label=name>
                <Button
                    label=say!(lists.play)
                    on_press=move || router.go_to_path(&href_to_play(&list.read()))
                />
                <Toggle pressed=is_shared on_press=move || shared.set((!is_shared()).then_some(id))>
                    {say!(share.share)}
                </Toggle>
                <Button label=say!(lists.edit) on_press=edit />
                <Button label=say!(lists.duplicate) on_press=duplicate />
                <Button label=say!(lists.delete) on_press=delete />
            </div>
            <Show when=is_shared>
                <SharingWithSetup list />
            </Show>
        </li>
    }
}

#[component]
fn SharingWithSetup(list: Memo<List>) -> impl IntoView {
    let (store, expected) = (ListStore::get(), Shell::get().words);
    let set_up = move |mut setup: Setup| {
        let list = list.get();
        // A list that was made without a language needs one to be spoken in.
        if setup.activity != list.setup().activity && setup.language.is_none() {
            setup.language = usual_language(list.entries(), expected);
        }
        store.edit(|lists| lists.set_up(&list.clone().with_setup(setup)));
    };
    view! {
        <div class="sharing">
            <SetupChoice setup=move || list.read().setup() on_change=set_up />
        </div>
        {move || view! { <Sharing list=list.get() /> }}
    }
}

/// A link that is pasted here is opened for editing.
#[component]
fn PasteField() -> impl IntoView {
    let (router, typed, error) = (Shell::get().router, RwSignal::default(), RwSignal::default());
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
