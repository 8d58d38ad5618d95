//! One list's table, and what can be done with it.

use leptos::prelude::*;

use crate::play::classroom::{Column, Row, Table, TableKey};
use crate::text::{homework as said, say, shelf, spoken};
use crate::web::browser::files;
use crate::web::games::shared::fragment_of;
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href_with};
use crate::web::ui::{Button, Icon};

const CROSS: &str = "M7 7l10 10M17 7L7 17";

#[component]
pub fn Results(table: Table) -> impl IntoView {
    let (Shell { router, prompts, .. }, classroom) = (Shell::get(), ClassroomStore::get());
    let (key, list_name) = (table.key, shelf::name(&table.title));
    let name = said::name(&table.title, key.1);
    let follow_up =
        table.follow_up(&say!(homework.follow_up_name, list = list_name), spoken()).map(|list| {
            let label = say!(homework.follow_up, count = list.entries().len());
            let make = move || {
                let (made, kept) = classroom.make(vec![list.clone()]);
                if kept.is_err() {
                    prompts.notify(say!(lists.full));
                }
                router.go_to_path(&href_with(Route::Create, &fragment_of(&made[0])));
            };
            view! { <Button label class="go" on_press=make /> }
        });
    let notes =
        said::notes(&table).into_iter().map(|note| view! { <li>{note}</li> }).collect_view();
    let (grid, table) = (grid(&table), StoredValue::new(table));
    let file = shelf::file_name(&say!(homework.file_name, list = list_name)) + ".csv";
    let download = move || files::download_text(&file, "text/csv", &said::csv(&table.read_value()));
    let question = say!(homework.ask_delete, name);
    let delete = move || {
        let delete = move || classroom.change(|classroom| classroom.delete_table(key));
        prompts.confirm(Some(question.clone()), say!(homework.delete), delete);
    };
    view! {
        <h2 id="results" dir="auto">
            {name}
        </h2>
        <section class="results" aria-labelledby="results" tabindex="0">
            {grid}
        </section>
        <p class="clue">{say!(homework.key)}</p>
        <ul class="notes">{notes}</ul>
        <div class="row">
            {follow_up} <Button label=say!(homework.download) on_press=download />
            <Button label=say!(homework.delete) on_press=delete />
        </div>
    }
}

#[component]
fn RemoveButton(table: TableKey, row: Row) -> impl IntoView {
    let (prompts, classroom, pupil) =
        (Shell::get().prompts, ClassroomStore::get(), said::pupil_and_go(&row));
    let (label, question) = (say!(homework.remove, pupil), say!(homework.ask_remove, pupil));
    let ask = move |_| {
        let row = row.clone();
        let remove = move || classroom.change(|it| it.delete_row(table, &row));
        prompts.confirm(Some(question.clone()), say!(homework.delete), remove);
    };
    view! {
        <button type="button" class="tool" on:click=ask>
            <Icon label path=CROSS />
        </button>
    }
}

fn grid(table: &Table) -> AnyView {
    let word = |column: &Column| {
        view! {
            <th scope="col" translate="no">
                <span>{said::word(column)}</span>
            </th>
        }
        .into_any()
    };
    let missed = |column: &Column| view! { <td>{column.missed.to_string()}</td> }.into_any();
    let cell = |&misses: &Option<u8>| {
        let (class, mark) = match misses {
            None => ("", "–".into()),
            Some(0) => ("right", "✓".into()),
            Some(count) => ("wrong", count.to_string()),
        };
        view! {
            <td class=class aria-label=said::cell(misses)>
                {mark}
            </td>
        }
        .into_any()
    };
    let row = |row: &Row| {
        let (right, asked) = row.result.score();
        view! {
            <tr class=if row.go == 1 { "" } else { "later" }>
                <th scope="row" dir="auto" translate="no">
                    {said::heading(row)}
                </th>
                <td>{say!(homework.score_of, right, asked)}</td>
                {row.misses.iter().map(cell).collect_view()}
                <td>
                    <RemoveButton table=table.key row=row.clone() />
                </td>
            </tr>
        }
        .into_any()
    };
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{say!(homework.pupil)}</th>
                    <th scope="col">{say!(homework.score)}</th>
                    {table.columns.iter().map(word).collect_view()}
                    <td></td>
                </tr>
            </thead>
            <tbody>{table.rows.iter().map(row).collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="row" colspan="2">
                        {say!(homework.missed_by)}
                    </th>
                    {table.columns.iter().map(missed).collect_view()}
                </tr>
            </tfoot>
        </table>
    }
    .into_any()
}
