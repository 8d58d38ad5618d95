//! The teacher's results. With a hand-in in its fragment, it takes that in first.

mod inbox;
mod results;

use leptos::prelude::*;

use self::inbox::InboxField;
use self::results::Results;
use super::backup::BackupReminder;
use crate::play::classroom::{Heading, TableKey};
use crate::text::{homework as said, say, spoken};
use crate::web::browser::clock;
use crate::web::routes::Route;
use crate::web::state::ClassroomStore;
use crate::web::ui::{Article, Select};

#[component]
pub fn HomeworkPage() -> impl IntoView {
    let classroom = ClassroomStore::get();
    // Until a table is chosen or added to, the newest list's is shown.
    let wanted = RwSignal::new(None::<TableKey>);
    let headings = Memo::new(move |_| classroom.read().headings());
    let shown = Memo::new(move |_| {
        let keys = Vec::from_iter(headings.read().iter().map(|heading| heading.key));
        wanted.get().filter(|key| keys.contains(key)).or(keys.first().copied())
    });
    let table = Memo::new(move |_| classroom.read().table(shown.get()?));
    let choose = move |value: String| {
        wanted.set(headings.read().iter().map(|it| it.key).find(|key| value_of(*key) == value));
    };
    view! {
        <Article title=Route::Homework.name()>
            <Show when=move || headings.read().is_empty()>
                <p class="personal">{say!(homework.how)}</p>
            </Show>
            <InboxField wanted />
            <Show when=move || { headings.read().len() > 1 }>
                <div>
                    <Select
                        label=say!(homework.which)
                        options=move || options(&headings.read())
                        chosen=move || shown.get().map(value_of).unwrap_or_default()
                        on_choose=choose
                    />
                </div>
            </Show>
            {move || table.get().map(|table| view! { <Results table /> })}
            <p class="clue">{say!(homework.own_report)}</p>
            <Show when=move || !headings.read().is_empty()>
                <BackupReminder />
            </Show>
        </Article>
    }
}

fn value_of((list, activity): TableKey) -> String {
    format!("{list} {}", activity.key())
}

/// Two lists of one name are told apart by their dates.
fn options(headings: &[Heading]) -> Vec<(String, String)> {
    let option = |Heading { key, title, pupils, at }: &Heading| {
        let is_namesake = |other: &Heading| other.title == *title && other.key.0 != key.0;
        let when =
            headings.iter().any(is_namesake).then(|| clock::written(*at, spoken())).flatten();
        let name = said::name(title, key.1);
        let name = when.map(|when| say!(homework.name_and_date, name, when)).unwrap_or(name);
        (value_of(*key), say!(homework.name_and_pupils, name, pupils = *pupils))
    };
    headings.iter().map(option).collect()
}
