//! Moving progress: to a file and back, and to the site's new address.

use crate::play::save::{MAX_SAVE_BYTES, Save};
use crate::text::{say, sentences, stats as said};
use crate::web::browser::text::{url_decoded, url_encoded};
use crate::web::browser::{clock, files, page};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Button, FileButton, Message, Status};

/// Starts a fragment that carries a save.
const CARRIED: &str = "save=";

/// The way to the site's new address. The save travels in the fragment, which no server sees.
#[component]
pub fn NewAddress() -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let address = move || {
        let save = store.read().export().unwrap_or_default();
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
    let news = RwSignal::new(String::new());
    let replace = move |question: String, yes, save: Save, done: String| {
        news.set(String::new());
        prompts.confirm(Some(question), yes, move || {
            store.replace(&save);
            let caveat = store.read().has_unsaved_changes().then(|| say!(stats.not_kept));
            news.set(sentences(&[done.clone(), caveat.unwrap_or_default()]));
        });
    };
    let import = move |bytes: Option<Vec<u8>>| match bytes.as_deref().map(Save::parse) {
        Some(Ok(theirs)) => {
            let question = said::import_question(&store.read(), &theirs, clock::today());
            replace(question, say!(stats.replace), theirs, say!(stats.imported));
        }
        Some(Err(error)) => news.set(said::save_error(error)),
        None => news.set(say!(stats.file_failed)),
    };
    if let Some(carried) = router.location().fragment.strip_prefix(CARRIED) {
        router.tidy_address();
        import(url_decoded(carried).map(String::into_bytes));
    }
    let export = move || match store.read().export() {
        Some(save) => files::download("decrypt-save.json", &String::from_utf8_lossy(&save)),
        None => news.set(say!(stats.nothing_to_export)),
    };
    let reset = move || {
        replace(say!(stats.ask_reset), say!(stats.erase), Save::default(), say!(stats.erased))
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
