//! A list on paper: QR slips, a practice sheet and its answer key.

use leptos::prelude::*;

use super::lists::{Modules, QrPicture, link_to};
use crate::rules::list::{Entry, List};
use crate::rules::spelling::mask_of;
use crate::rules::word::Tile;
use crate::text::{say, shelf};
use crate::web::browser::page;
use crate::web::games::shared::with_list;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Button, Toggle};

struct Sheet {
    name: fn() -> String,
    draw: fn(&List) -> AnyView,
    /// It prints unless it is switched off.
    is_usual: bool,
}

const SHEETS: [Sheet; 3] = [
    Sheet { name: || say!(print.slips), draw: slips, is_usual: true },
    Sheet { name: || say!(print.practice), draw: practice, is_usual: true },
    // Unasked, it would be handed out with the rest.
    Sheet { name: || say!(print.key), draw: key, is_usual: false },
];

#[component]
pub fn PrintPage() -> impl IntoView {
    with_list(Route::Print, |list| view! { <Sheets list /> }.into_any())
}

#[component]
fn Sheets(list: List) -> impl IntoView {
    let (list, wanted) = (StoredValue::new(list), SHEETS.map(|it| RwSignal::new(it.is_usual)));
    let each = move |draw: &dyn Fn(Sheet, RwSignal<bool>) -> AnyView| {
        SHEETS
            .into_iter()
            .zip(wanted)
            .map(|(sheet, is_wanted)| draw(sheet, is_wanted))
            .collect_view()
    };
    let choices = each(&|Sheet { name, .. }, is_wanted| {
        view! {
            <Toggle
                pressed=move || is_wanted.get()
                on_press=move || is_wanted.set(!is_wanted.get())
            >
                {name()}
            </Toggle>
        }
        .into_any()
    });
    let sheets = each(&|Sheet { name, draw, .. }, is_wanted| {
        view! {
            <Show when=move || is_wanted.get()>
                <section class="paper" aria-label=name()>
                    {draw(&list.read_value())}
                </section>
            </Show>
        }
        .into_any()
    });
    view! {
        <Article title=Route::Print.name()>
            <div class="choices" role="group" aria-label=say!(print.sheets)>
                {choices}
            </div>
            <Button
                label=Route::Print.name()
                class="go"
                waiting=move || wanted.iter().all(|it| !it.get())
                on_press=page::print
            />
            <p class="clue">{say!(print.paper)}</p>
            {sheets}
        </Article>
    }
}

/// A page of them: fewer and larger as the code gets denser, so that a module is about half a
/// millimetre or more.
fn slips(list: &List) -> AnyView {
    let Some(modules) = Modules::of(&link_to(list, &Shell::get().router.location().query)) else {
        return view! { <p>{say!(lists.no_qr_code)}</p> }.into_any();
    };
    let (class, count) = match modules.side {
        ..=85 => ("slips", 12),
        86..=120 => ("slips six", 6),
        _ => ("slips four", 4),
    };
    let title = mask_of(list).hide(list.title());
    let slip = |_| {
        view! {
            <li>
                <b dir="auto">{title.clone()}</b>
                <QrPicture modules=Some(modules.clone()) />
                {say!(print.scan, activity = shelf::activity(list.setup().activity))}
            </li>
        }
    };
    view! { <ul class=class>{(0..count).map(slip).collect_view()}</ul> }.into_any()
}

fn practice(list: &List) -> AnyView {
    let mask = mask_of(list);
    let blank = |tile: Tile| match tile {
        Tile::Given(text) => view! { <span>{mask.hide(&text)}</span> }.into_any(),
        _ => view! { <i></i> }.into_any(),
    };
    let has_clues = list.entries().iter().any(|entry| !entry.clue().is_empty());
    let line = |(index, entry): (usize, &Entry)| {
        let clue = match entry.clue() {
            "" if has_clues => say!(print.no_clue),
            clue => mask.hide(clue),
        };
        let tiles = list.round(index).map(|round| round.tiles()).unwrap_or_default();
        view! {
            <li>
                <p dir="auto">{clue}</p>
                <p class="blanks">{tiles.into_iter().map(blank).collect_view()}</p>
            </li>
        }
    };
    let title = mask.hide(list.title());
    view! {
        <h2 dir="auto">{if title.is_empty() { say!(print.practice) } else { title }}</h2>
        <p class="to-fill">
            <span>{say!(print.name)}</span>
            <span>{say!(print.date)}</span>
        </p>
        <p>{if has_clues { say!(print.from_clues) } else { say!(print.from_dictation) }}</p>
        <ol class="practice">{list.entries().iter().enumerate().map(line).collect_view()}</ol>
    }
    .into_any()
}

fn key(list: &List) -> AnyView {
    let line = |entry: &Entry| view! { <li>{entry.secret().as_str().to_owned()}</li> };
    view! {
        <h2>{say!(print.key)}</h2>
        <p dir="auto">{list.title().to_owned()}</p>
        <ol class="answers" lang=list.language().code() translate="no">
            {list.entries().iter().map(line).collect_view()}
        </ol>
    }
    .into_any()
}
