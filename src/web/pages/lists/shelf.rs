//! Every list that was made here, or played from a link.

use super::list_in;
use super::released_draft::with_released_draft;
use super::sharing::{Sharing, fragment_of};
use crate::play::lists::{Deleted, Kept, id_of};
use crate::text::{say, shelf as said};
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
            let _ = store.change(|lists| {
                lists.restore(deleted.clone());
                Ok(())
            });
        }
    };
    let news =
        move || bin.read().last().map(|(name, _)| say!(lists.deleted, name)).unwrap_or_default();
    view! {
        <Link to=Route::Create class="button go">
            {say!(lists.new_list)}
        </Link>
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
    let (name, summary, id) = (said::name(&kept.list), said::summary(&kept), id_of(&kept.list).0);
    let kept = StoredValue::new(kept);
    let open_in =
        move |route| router.go_to_path(&href_with(route, &fragment_of(&kept.read_value().list)));
    let edit = move || {
        let question = (!kept.read_value().is_own).then(|| say!(lists.ask_edit));
        prompts.confirm(question, say!(lists.edit), move || open_in(Route::Create));
    };
    let duplicate = move || {
        let name = |name: &str, number| say!(lists.copy_name, name, number);
        if store.change(|lists| lists.duplicate(&kept.read_value(), name)).is_err() {
            prompts.notify(say!(lists.full));
        }
    };
    let delete = move || {
        let list = kept.get_value().list;
        let _ = store.change(|lists| {
            bin.write().extend(lists.delete(&list).map(|deleted| (said::name(&list), deleted)));
            Ok(())
        });
    };
    let is_shared = move || shared.get() == Some(id);
    view! {
        <li data-testid="list">
            <h2 dir="auto">{name.clone()}</h2>
            <p class="clue">{summary}</p>
            <div class="row" role="group" aria-label=name>
                <Button label=say!(lists.play) on_press=move || open_in(Route::Hangman) />
                <Toggle pressed=is_shared on_press=move || shared.set((!is_shared()).then_some(id))>
                    {say!(share.share)}
                </Toggle>
                <Button label=say!(lists.edit) on_press=edit />
                <Button label=say!(lists.duplicate) on_press=duplicate />
                <Button label=say!(lists.delete) on_press=delete />
            </div>
            <Show when=is_shared>
                <Sharing list=kept.get_value().list />
            </Show>
        </li>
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
