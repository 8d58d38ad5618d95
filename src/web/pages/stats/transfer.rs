//! Moving progress: to a file and back, and to the site's new address.

use crate::play::lists::Lists;
use crate::play::save::{MAX_SAVE_BYTES, Save, SaveError};
use crate::text::{say, sentences, stats as said};
use crate::web::browser::text::{url_decoded, url_encoded};
use crate::web::browser::{clock, files, page};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::{ListStore, Shell};
use crate::web::ui::{Button, FileButton, Message, Status};

/// Starts a fragment that carries a save.
const CARRIED: &str = "save=";

/// The way to the site's new address. The save travels in the fragment, which no server sees.
#[component]
pub fn NewAddress() -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let lists = ListStore::get();
    let address = move || {
        let save = lists.read().added_to(store.read().export().unwrap_or_default());
        let save = url_encoded(&String::from_utf8_lossy(&save));
        format!("{}?moved#{CARRIED}{save}", Route::Stats.url(&page::site_url()))
    };
    view! {
        <Show when=move || router.has_moved()>
            <p>{say!(stats.moved)}</p>
            <a class="button go" href=address>
                {say!(stats.take_progress)}
            </a>
        </Show>
    }
}

/// Export, import and reset.
#[component]
pub fn Transfer() -> impl IntoView {
    let Shell { store, prompts, router, .. } = Shell::get();
    let (news, lists) = (RwSignal::new(String::new()), ListStore::get());
    let replace = move |question: String, yes, save: Save, more_lists: Lists, done: String| {
        news.set(String::new());
        prompts.confirm(Some(question), yes, move || {
            store.replace(&save);
            let caveat = store.read().has_unsaved_changes().then(|| say!(stats.not_kept));
            let is_full =
                more_lists.count() > 0 && lists.change(|lists| lists.merge(&more_lists)).is_err();
            let caveat = caveat.or(is_full.then(|| say!(stats.lists_not_kept)));
            news.set(sentences(&[done.clone(), caveat.unwrap_or_default()]));
        });
    };
    let parse = |bytes: &[u8]| {
        let mut save = Save::parse(bytes)?;
        Ok((Lists::taken_from(&mut save).ok_or(SaveError::Damaged)?, save))
    };
    let import = move |bytes: Option<Vec<u8>>| match bytes.as_deref().map(parse) {
        Some(Ok((their_lists, theirs))) => {
            let question = said::import_question(&store.read(), &theirs, clock::today());
            let count = their_lists.count();
            let added = if count > 0 { say!(stats.lists_added, count) } else { String::new() };
            replace(
                sentences(&[question, added]),
                say!(stats.replace),
                theirs,
                their_lists,
                say!(stats.imported),
            );
        }
        Some(Err(error)) => news.set(said::save_error(error)),
        None => news.set(say!(stats.file_failed)),
    };
    if let Some(carried) = router.location().fragment.strip_prefix(CARRIED) {
        router.tidy_address();
        import(url_decoded(carried).map(String::into_bytes));
    }
    let export = move || match store.read().export() {
        Some(save) => {
            let export = lists.read().added_to(save);
            files::download_text(
                "decrypt-save.json",
                "application/json",
                &String::from_utf8_lossy(&export),
            );
        }
        None => news.set(say!(stats.nothing_to_export)),
    };
    let reset = move || {
        replace(
            say!(stats.ask_reset),
            say!(stats.erase),
            Save::default(),
            Lists::default(),
            say!(stats.erased),
        )
    };
    view! {
        <h2>{say!(stats.your_progress)}</h2>
        <p>{say!(stats.where_kept)}</p>
        <div class="choices">
            <Button label=say!(stats.export) on_press=export />
            <FileButton label=say!(stats.import) limit=MAX_SAVE_BYTES on_file=import />
            <Button label=say!(stats.reset) on_press=reset />
        </div>
        <Status message=move || Message::shown(news.get()) />
    }
}
