//! The list as it was read: the notes, and the table.

use leptos::prelude::*;

use super::file_opener::FileOpener;
use super::list_maker::ListMaker;
use super::overrides::of;
use crate::rules::language::Language;
use crate::rules::list::{Columns, Finding, Note, Reading, Setup};
use crate::rules::spelling::near_forms;
use crate::text::{reading as said, say};
use crate::web::ui::Button;

/// How many are drawn until the teacher asks for all. It keeps typing quick in a long list.
const NOTES_SHOWN: usize = 8;
const ROWS_SHOWN: usize = 30;

#[component]
pub fn Notes(maker: ListMaker, opener: FileOpener) -> impl IntoView {
    let most = RwSignal::new(NOTES_SHOWN);
    let note = move |note: &Note| {
        let button = match (&note.finding, note.finding.remedy()) {
            (Finding::Sections(names), _) => {
                let label = say!(create.make_lists, count = names.len());
                view! { <Button label on_press=move || maker.save_sections() /> }.into_any()
            }
            // The header has a switch of its own.
            (Finding::Header, _) | (_, None) => ().into_any(),
            (_, Some(remedy)) => {
                let apply = move || maker.choose(|choices| choices.with(remedy));
                view! { <Button label=said::remedy(remedy) on_press=apply /> }.into_any()
            }
        };
        view! {
            <li class="row aside">
                <p>{said::note(note)}</p>
                {button}
            </li>
        }
        .into_any()
    };
    let notes = move || {
        let guess =
            opener.old_file.read().as_ref().and_then(|file| file.decoded.note.as_ref().map(note));
        let shown = |it: &Reading| {
            let (offers, rest): (Vec<_>, Vec<_>) =
                it.notes.iter().partition(|it| it.finding.has_offer());
            Vec::from_iter(offers.into_iter().chain(rest).take(most.get()).map(note))
        };
        Vec::from_iter(guess.into_iter().chain(of(maker, shown))).into_any()
    };
    let more = move || of(maker, |reading| reading.notes.len()).saturating_sub(most.get());
    let near_form =
        |(word, form): (String, String)| view! { <li>{say!(create.near_form, form, word)}</li> };
    let near_forms = move || {
        let found = maker.list().map(|list| near_forms(&list)).unwrap_or_default();
        found.into_iter().take(most.get()).map(near_form).collect_view()
    };
    let correction = move |(old, new): (String, String)| {
        let note = say!(create.corrected, old, new);
        let set_apart = move || maker.apart.write().push(new.clone());
        view! {
            <li class="row aside">
                <p>{note}</p>
                <Button label=say!(create.another_word) on_press=set_apart />
            </li>
        }
    };
    let corrections = move || maker.corrections().into_iter().map(correction).collect_view();
    let offer = move |offered: Language| {
        let take = move || maker.set_up(Setup { language: Some(offered), ..maker.setup.get() });
        view! {
            <li class="row aside">
                <p>{say!(create.other_language, language = offered.name())}</p>
                <Button label=say!(create.use_language, language = offered.name()) on_press=take />
            </li>
        }
    };
    view! {
        <ul class="notes">
            {corrections} {notes} {move || maker.setup.offer().map(offer)} {near_forms}
        </ul>
        <More label=move || say!(create.more_notes, count = more()) count=more most />
    }
}

#[component]
pub fn Preview(maker: ListMaker) -> impl IntoView {
    let most = RwSignal::new(ROWS_SHOWN);
    let table = move |reading: &Reading| {
        let is_word =
            |index| !matches!(reading.columns, Columns::Pair { word, .. } if word != index);
        let is_clue =
            |index| matches!(reading.columns, Columns::Pair { clue, .. } if clue == Some(index));
        let cell = |(index, text): (usize, &String)| match is_word(index) {
            true if !text.is_empty() => view! {
                <td>
                    <b>{text.clone()}</b>
                </td>
            }
            .into_any(),
            _ => view! { <td class=if is_clue(index) { "" } else { "unused" }>{text.clone()}</td> }
                .into_any(),
        };
        let row = |cells: &Vec<String>| {
            view! { <tr>{cells.iter().enumerate().map(cell).collect_view()}</tr> }.into_any()
        };
        let heading = |name: String| view! { <th scope="col">{name}</th> }.into_any();
        let view = view! {
            <table translate="no">
                <thead>
                    <tr>{said::column_roles(reading).into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody data-testid="entries">
                    {reading.table.iter().take(most.get()).map(row).collect_view()}
                </tbody>
            </table>
        };
        Some(view.into_any())
    };
    let more = move || of(maker, |reading| reading.table.len()).saturating_sub(most.get());
    view! {
        <section class="entries" aria-label=say!(create.table) tabindex="0">
            {move || of(maker, table)}
        </section>
        <More label=move || say!(create.more_rows, count = more()) count=more most />
    }
}

/// Lifts a limit on how many are shown.
#[component]
fn More(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] count: Signal<usize>,
    most: RwSignal<usize>,
) -> impl IntoView {
    view! {
        <Show when=move || count.get() != 0>
            <button type="button" class="button" on:click=move |_| most.set(usize::MAX)>
                {move || label.get()}
            </button>
        </Show>
    }
}
