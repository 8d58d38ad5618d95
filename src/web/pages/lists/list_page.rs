//! One list's page: the ways to play it, and its link.

use leptos::prelude::*;

use super::setup::SharingWithSetup;
use super::shelf::Summary;
use crate::play::classroom::Shelved;
use crate::rules::list::{Activity, List};
use crate::text::{say, shelf as said};
use crate::web::games::shared::{Finished, HandInButton, fragment_of, href_to_play, with_list};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell};
use crate::web::ui::{Button, GameLinks};

#[component]
pub fn ListPage() -> impl IntoView {
    with_list(Route::List, |list| view! { <OneList list /> }.into_any())
}

#[component]
fn OneList(list: List) -> impl IntoView {
    let (router, classroom) = (Shell::get().router, ClassroomStore::get());
    let (is_own, linked) = (classroom.read().find(&list).map(|it| it.is_own), list.clone());
    classroom.keep_linked(list.clone());
    let shown = Memo::new(move |_| {
        let unkept =
            || Shelved { list: linked.clone(), is_own: false, version: None, can_undo: false };
        classroom.read().find(&linked).unwrap_or_else(unkept)
    });
    Effect::watch(
        move || shown.track(),
        move |_, _, _| router.set_fragment(&fragment_of(&shown.read().list)),
        false,
    );
    let finished = Finished::new(StoredValue::new(list), || None);
    // Its maker gets the link at once, even if there was no room to keep the list.
    let is_shared = RwSignal::new(is_own.unwrap_or(router.was_sent_by_a_page()));
    let play = move |activity| {
        view! {
            <a class="button go" href=move || href_to_play(&shown.read().list, activity)>
                {said::activity(activity)}
            </a>
        }
    };
    let title = move || said::name(shown.read().list.title());
    view! {
        <div class="cabinet sheet">
            <GameLinks />
            <h1 dir="auto">{title}</h1>
            <Summary shelved=move || shown.get() />
            <p class="clue">{say!(lists.play_here)}</p>
            <div class="row" role="group" aria-label=say!(lists.play)>
                {Activity::ALL.map(play)}
            </div>
            <div class="row">
                <HandInButton finished />
                <Show when=move || !is_shared.get()>
                    <Button label=say!(share.share) on_press=move || is_shared.set(true) />
                </Show>
            </div>
            <Show when=move || is_shared.get()>
                <SharingWithSetup shelved=shown />
            </Show>
        </div>
    }
}
