//! Statistics, and moving them between browsers.

use crate::play::{MAX_SAVE_BYTES, Progress};
use crate::web::routes::Route;
use crate::text::{self as say, stats as said};
use leptos::prelude::*;

use crate::web::browser::text::{url_decoded, url_encoded};
use crate::web::browser::{clock, files, page};
use crate::web::components::{
    Button, Calendar, Chart, FileButton, Link, Readout, Sheet, Status, When, each, live, maybe,
};
use crate::web::state::{App, Message};

/// Starts a fragment that carries a save.
const CARRIED: &str = "save=";

#[component]
pub fn Stats(fragment: String) -> impl IntoView {
    let store = App::get().store;
    let games = move || {
        let sheets = said::sheets(&store.read(), clock::today());
        if sheets.is_empty() {
            let invitation = view! {
                <p>{said::NOTHING_YET}</p>
                <Link to=Route::Decrypt class="button go">"Play"</Link>
            };
            return invitation.into_any();
        }
        each(sheets, |sheet| view! { <Game sheet /> })
    };
    view! { <Sheet title="Statistics"><Move />{live(games)}<Transfer fragment /></Sheet> }
}

/// The way to the site's new address. The save travels in the fragment, which no server sees.
#[component]
fn Move() -> impl IntoView {
    let App { store, router, .. } = App::get();
    let address = move || {
        let save = store.read().export().unwrap_or_default();
        let save = url_encoded(&String::from_utf8_lossy(&save));
        format!("{}?moved#{CARRIED}{save}", Route::Stats.url(&page::site_url()))
    };
    view! {
        <When is=move || router.has_moved()>
            <p>"Decrypt has moved to a new address. This copy still plays, but gets no updates."</p>
            <a class="button go" href=address>"Take my progress there"</a>
        </When>
    }
}

#[component]
fn Game(sheet: said::Sheet) -> impl IntoView {
    let figure = |(label, value)| view! { <Readout label name=label value /> };
    let (figures, by_level) = (sheet.figures(), sheet.by_level());
    view! {
        <section class="game-stats" aria-label=sheet.name>
            <h2>{sheet.name}</h2>
            <div class="hud">{each(figures, figure)}</div>
            <p>{by_level}</p>
            {maybe((!sheet.chart.rows.is_empty()).then(|| view! { <Chart chart=sheet.chart /> }))}
            {maybe((sheet.name == Route::Daily.name()).then(Calendar))}
        </section>
    }
}

/// Export, import and reset.
#[component]
fn Transfer(fragment: String) -> impl IntoView {
    let App { store, prompts, router, .. } = App::get();
    let news = RwSignal::new(String::new());
    let replace = move |question: String, yes, progress: Progress, done: &'static str| {
        news.set(String::new());
        prompts.confirm(Some(question), yes, move || {
            store.change(|current| *current = progress.clone());
            let kept = if store.read().has_unsaved_changes() {
                "It could not be saved, so it lasts until you leave."
            } else {
                ""
            };
            news.set(say::sentences(&[done, kept]));
        });
    };
    let import = move |bytes: Vec<u8>| match Progress::from_save(&bytes) {
        Ok(theirs) => {
            let question = said::import_question(&store.read(), &theirs, clock::today());
            replace(question, "Replace", theirs, said::IMPORTED);
        }
        Err(error) => news.set(say::save_error(error).into()),
    };
    if let Some(carried) = fragment.strip_prefix(CARRIED) {
        router.tidy_address();
        import(url_decoded(carried).unwrap_or_default().into_bytes());
    }
    let export = move || match store.read().export() {
        Some(save) => files::download("decrypt-save.json", &String::from_utf8_lossy(&save)),
        None => news.set(said::NOTHING_TO_EXPORT.into()),
    };
    let reset =
        move || replace(said::RESET_QUESTION.into(), "Erase", Progress::default(), said::WAS_RESET);
    view! {
        <h2>"Your progress"</h2>
        <p>"It is kept in this browser only. Export it as a backup, or to carry it to another browser or the terminal."</p>
        <div class="choices">
            <Button label="Export" on_press=export />
            <FileButton label="Import" limit=MAX_SAVE_BYTES on_file=import />
            <Button label="Reset" on_press=reset />
        </div>
        <Status message=move || Message::shown(news.get()) />
    }
}
