//! Moving progress: to a file and back, and to the site's new address.

use crate::play::homework::Homework;
use crate::play::lists::Lists;
use crate::play::save::{Collection, MAX_SAVE_BYTES, Save, SaveError};
use crate::text::{say, sentences, stats as said};
use crate::web::browser::text::{url_decoded, url_encoded};
use crate::web::browser::{clock, files, page};
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::{HomeworkStore, ListStore, Shell};
use crate::web::ui::{Button, FileButton, Message, Status};

/// Starts a fragment that carries a save.
const CARRIED: &str = "save=";

/// The progress replaces what is here. The rest is added to it.
#[derive(Default)]
struct Import {
    progress: Save,
    lists: Lists,
    homework: Homework,
}

impl Import {
    fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        let mut progress = Save::parse(bytes)?;
        let lists = Lists::taken_from(&mut progress).ok_or(SaveError::Damaged)?;
        let homework = Homework::taken_from(&mut progress).ok_or(SaveError::Damaged)?;
        Ok(Self { progress, lists, homework })
    }

    fn additions(&self) -> String {
        let lists = Some(self.lists.count()).filter(|count| *count > 0);
        let lists = lists.map(|count| say!(stats.lists_added, count));
        let homework = (self.homework.count() > 0).then(|| say!(stats.homework_added));
        sentences(&[lists, homework].map(Option::unwrap_or_default))
    }
}

/// Gives the text of an export, unless the save could not be read.
fn exporter() -> impl Fn() -> Option<String> + Copy {
    let (store, lists, homework) = (Shell::get().store, ListStore::get(), HomeworkStore::get());
    move || {
        let export = homework.read().added_to(lists.read().added_to(store.read().export()?));
        Some(String::from_utf8_lossy(&export).into())
    }
}

/// The way to the site's new address. The save travels in the fragment, which no server sees.
#[component]
pub fn NewAddress() -> impl IntoView {
    let (router, export) = (Shell::get().router, exporter());
    let address = move || {
        let save = url_encoded(&export().unwrap_or_default());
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
    let (news, export) = (RwSignal::new(String::new()), exporter());
    let (lists, homework) = (ListStore::get(), HomeworkStore::get());
    let replace = move |question: String, yes, import: Import, done: String| {
        news.set(String::new());
        prompts.confirm(Some(question), yes, move || {
            store.replace(&import.progress);
            let caveat = store.read().has_unsaved_changes().then(|| say!(stats.not_kept));
            let is_kept = lists.take_in(&import.lists) & homework.take_in(&import.homework);
            let caveat = caveat.or((!is_kept).then(|| say!(stats.lists_not_kept)));
            news.set(sentences(&[done.clone(), caveat.unwrap_or_default()]));
        });
    };
    let import = move |bytes: Option<Vec<u8>>| match bytes.as_deref().map(Import::parse) {
        Some(Ok(theirs)) => {
            let question = said::import_question(&store.read(), &theirs.progress, clock::today());
            let question = sentences(&[question, theirs.additions()]);
            replace(question, say!(stats.replace), theirs, say!(stats.imported));
        }
        Some(Err(error)) => news.set(said::save_error(error)),
        None => news.set(say!(stats.file_failed)),
    };
    if let Some(carried) = router.location().fragment.strip_prefix(CARRIED) {
        router.set_fragment("");
        import(url_decoded(carried).map(String::into_bytes));
    }
    let export = move || match export() {
        Some(text) => files::download_text("decrypt-save.json", "application/json", &text),
        None => news.set(say!(stats.nothing_to_export)),
    };
    let reset = move || {
        replace(say!(stats.ask_reset), say!(stats.erase), Import::default(), say!(stats.erased))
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
