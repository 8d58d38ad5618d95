//! Moving progress: to a file and back, and to the site's new address.

use leptos::prelude::*;

use crate::play::classroom::Full;
use crate::play::save::MAX_SAVE_BYTES;
use crate::play::transfer::{self, Import, Scope};
use crate::text::{say, sentences, stats as said};
use crate::web::browser::text::{url_decoded, url_encoded};
use crate::web::browser::{clock, files, page};
use crate::web::pages::backup;
use crate::web::routes::Route;
use crate::web::state::{Answer, ClassroomStore, Shell};
use crate::web::ui::{Button, FileButton, Message, Status};

/// Starts a fragment that carries a save.
const CARRIED: &str = "save=";

/// The text of an export, unless there is only a save that could not be read.
fn export_text(shell: Shell, classroom: ClassroomStore) -> Option<String> {
    let export = transfer::export(shell.store.read().export(), &classroom.read().export())?;
    Some(String::from_utf8_lossy(&export).into())
}

/// The way to the site's new address. The save travels in the fragment, which no server sees.
#[component]
pub fn NewAddress() -> impl IntoView {
    let (shell, classroom) = (Shell::get(), ClassroomStore::get());
    let address = move || {
        let save = url_encoded(&export_text(shell, classroom).unwrap_or_default());
        format!("{}?moved#{CARRIED}{save}", Route::Stats.url(&page::site_url()))
    };
    view! {
        <Show when=move || shell.router.has_moved()>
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
    let (shell, classroom) = (Shell::get(), ClassroomStore::get());
    let Shell { store, prompts, router, .. } = shell;
    let news = RwSignal::new(String::new());
    let report = move |result: Result<(), Full>, done: String| {
        let caveat = store.read().has_unsaved_changes().then(|| say!(stats.not_kept));
        news.set(match result {
            Ok(()) => sentences(&[done, caveat.unwrap_or_default()]),
            Err(Full) => say!(stats.no_room),
        });
    };
    let answer = move |import: Import, scope, label| {
        Answer::new(label, move || {
            let result =
                store.replace(|here| classroom.change(|it| import.carry_out(scope, here, it)));
            report(result, said::imported(scope));
        })
    };
    let ask = move |import: Import| {
        let additions = import.foresee(&classroom.read()).map_err(|Full| say!(stats.no_room))?;
        let question = said::import_question(&store.read(), &import, additions, clock::today());
        let lists_only = || answer(import.clone(), Scope::ListsAndResults, say!(stats.lists_only));
        let lists_only = import.has_lists_or_results().then(lists_only);
        prompts.choose(
            question,
            lists_only,
            answer(import, Scope::Everything, say!(stats.replace)),
        );
        Ok(())
    };
    let import = move |bytes: Option<Vec<u8>>| {
        let bytes = bytes.ok_or_else(|| say!(stats.file_failed));
        let import = bytes.and_then(|bytes| Import::parse(&bytes).map_err(said::save_error));
        news.set(import.and_then(ask).err().unwrap_or_default());
    };
    if let Some(carried) = router.location().fragment.strip_prefix(CARRIED) {
        router.set_fragment("");
        import(url_decoded(carried).map(String::into_bytes));
    }
    let export = move || match export_text(shell, classroom) {
        Some(text) => {
            files::download_text("decrypt-save.json", "application/json", &text);
            backup::note_export();
        }
        None => news.set(say!(stats.nothing_to_export)),
    };
    let reset = move || {
        news.set(String::new());
        prompts.confirm(Some(say!(stats.ask_reset)), say!(stats.erase), move || {
            report(store.replace(|here| Ok(transfer::reset(here))), say!(stats.erased));
        });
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
