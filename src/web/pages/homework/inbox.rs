//! Takes in hand-ins, from the page's address or from pasted text, and says what came of that.

use leptos::prelude::*;

use crate::play::classroom::{Device, TableKey};
use crate::rules::link::{Inbox, Puzzle};
use crate::text::{homework as said, say, sentences};
use crate::web::browser::{clock, tasks};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href_with};
use crate::web::ui::{Message, Status, TextField};

#[component]
pub fn InboxField(
    /// It is set to the table that was last added to.
    wanted: RwSignal<Option<TableKey>>,
) -> impl IntoView {
    let (Shell { router, store, .. }, classroom) = (Shell::get(), ClassroomStore::get());
    let (pasted, news) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let device = store.open(Device::default());
    let take_in = move |text: &str| {
        let taken = receive(text, classroom);
        news.set(taken.as_ref().map_or_else(String::clone, |(_, receipt)| receipt.clone()));
        let (inbox, _) = taken.ok()?;
        if let Some(last) = inbox.hand_ins.last() {
            wanted.set(Some(classroom.read().table_for(last)));
        }
        Some(inbox)
    };
    let take_in_address = move || {
        let fragment = Some(router.location().fragment).filter(|it| Puzzle::is_meant_by(it))?;
        let inbox = take_in(&href_with(Route::Homework, &fragment))?;
        // Left in the address, it would come back at a reload after it was deleted.
        router.set_fragment("");
        // A pupil who opens their own link might think that it has reached the teacher.
        let is_own = inbox.hand_ins.iter().any(|hand_in| device.read().made(hand_in));
        is_own.then(|| news.set(sentences(&[news.get(), say!(homework.own_result)])))
    };
    Effect::new(move || _ = untrack(take_in_address));
    let paste = move |text: String| {
        pasted.set(text.clone());
        // Some ways of inserting text send an event for each line, and only the last is whole.
        tasks::next_frame(move || {
            let is_last = pasted.try_get_untracked().as_ref() == Some(&text);
            if is_last && untrack(|| take_in(&text)).is_some() {
                pasted.set(String::new());
            }
        });
    };
    view! {
        <div class="inbox">
            <TextField
                id="inbox"
                label=say!(homework.paste)
                kind="textarea"
                value=move || pasted.get()
                on_input=paste
            />
        </div>
        <Status message=move || Message::shown(news.get()) />
    }
}

/// Keeps what some text holds, and says what that was, or why it was not kept.
fn receive(text: &str, classroom: ClassroomStore) -> Result<(Inbox, String), String> {
    let megabytes = Inbox::MAX_BYTES / 1_000_000;
    let inbox = Inbox::read(text).ok_or_else(|| say!(homework.too_long, megabytes))?;
    if inbox == Inbox::default() {
        return Err(if text.is_empty() { String::new() } else { say!(homework.none_found) });
    }
    if inbox.hand_ins.is_empty() && inbox.lists.is_empty() {
        return Err(said::receipt(&inbox, 0));
    }
    let added = classroom.change(|classroom| {
        // Without room for a list, its results are still kept.
        inbox.lists.iter().for_each(|list| _ = classroom.add_linked(list, clock::now()));
        classroom.hand_in(&inbox.hand_ins)
    });
    let receipt = said::receipt(&inbox, added.map_err(|_| say!(homework.full))?);
    Ok((inbox, receipt))
}
