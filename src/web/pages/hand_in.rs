//! Where a pupil's result gets a name, and becomes a link and a QR code.

use leptos::prelude::*;

use super::lists::{LinkField, Modules, QrPicture};
use crate::play::classroom::Device;
use crate::rules::challenge::Name;
use crate::rules::link::{HandIn, Puzzle};
use crate::text::{self, say, sentences, shelf, spoken};
use crate::web::browser::tasks;
use crate::web::browser::{clock, page};
use crate::web::games::shared::{BadLink, NeedsList, device_number};
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell, href_with};
use crate::web::ui::{Article, Button, Select, ShareButton, TextField};

#[component]
pub fn HandInPage() -> impl IntoView {
    let Shell { router, store, .. } = Shell::get();
    let (fragment, device) = (router.location().fragment, *store.open(Device::default()).read());
    match HandIn::all_in(&fragment).map(|all| all.into_iter().next()) {
        _ if !Puzzle::is_meant_by(&fragment) => {
            view! { <NeedsList page=Route::HandIn /> }.into_any()
        }
        Ok(Some(hand_in)) if device.made(&hand_in) => view! { <NameForm hand_in /> }.into_any(),
        // The pupil sent this page's address in place of the link.
        Ok(Some(_)) => {
            Effect::new(move || {
                untrack(|| router.redirect(&href_with(Route::Homework, &fragment)))
            });
            ().into_any()
        }
        Ok(None) => view! { <BadLink cause=say!(hand_in.not_a_result) /> }.into_any(),
        Err(error) => view! { <BadLink cause=text::list::link_error(error) /> }.into_any(),
    }
}

/// The name is kept in the address alone, so the next pupil on a shared device is not offered it.
#[component]
fn NameForm(hand_in: HandIn) -> impl IntoView {
    let (shell, played) =
        (Shell::get(), ClassroomStore::get().read().played(hand_in.snapshot.list));
    let (router, device) = (shell.router, RwSignal::new(0));
    tasks::on_arrival(move || device.set(device_number(shell)));
    let typed = RwSignal::new(hand_in.result.learner.name.as_str().to_owned());
    let chosen = RwSignal::new(hand_in);
    let signed = Memo::new(move |_| {
        chosen.read().signed(device.get(), Name::new(&typed.read()).unwrap_or_default())
    });
    Effect::watch(
        move || signed.track(),
        move |_, _, _| router.set_fragment(&signed.read().fragment()),
        false,
    );
    let type_in = move |text: String| typed.set(text.chars().take(Name::MAX_LENGTH).collect());
    let is_named = move || signed.read().has_name();
    let link = move || signed.read().link(&page::site_url());
    let qr_code = move || view! { <QrPicture modules=Modules::of(&link()) /> };
    let share = move || {
        view! {
            <div class="row">
                <ShareButton text=link class="go" />
            </div>
        }
    };
    view! {
        <Article title=Route::HandIn.name()>
            <WhichResult played chosen />
            <div>
                <TextField
                    id="pupil"
                    label=say!(hand_in.name)
                    kind="text"
                    placeholder=|| say!(hand_in.first_name)
                    value=move || typed.get()
                    on_input=type_in
                />
            </div>
            <p>{move || if is_named() { say!(hand_in.send) } else { say!(hand_in.name_first) }}</p>
            <Show when=is_named>
                <div class="sharing">{qr_code} <LinkField link /> {share}</div>
                <p class="clue">{say!(hand_in.own_report)}</p>
            </Show>
            <Button label=say!(hand_in.back) on_press=move || router.go_back_or_to(Route::Lists) />
        </Article>
    }
}

/// How the chosen result went, and a choice of the others that were played here.
#[component]
fn WhichResult(played: Vec<HandIn>, chosen: RwSignal<HandIn>) -> impl IntoView {
    let option = |(HandIn { result, .. }, number): (&HandIn, usize)| {
        let ((right, total), activity) = (result.score(), shelf::activity(result.activity));
        let go = say!(hand_in.go, number, activity, right, total);
        (result.id.to_string(), go)
    };
    let options = Vec::from_iter(played.iter().zip((1..=played.len()).rev()).map(option));
    let (has_choice, options) = (options.len() > 1, StoredValue::new(options));
    let played = StoredValue::new(played);
    let choose = move |id: String| {
        let found = played.read_value().iter().find(|it| it.result.id.to_string() == id).cloned();
        found.into_iter().for_each(|found| chosen.set(found));
    };
    let summary = move || {
        let result = &chosen.read().result;
        let (right, total) = result.score();
        let when = clock::written(result.at, spoken()).map(|when| say!(hand_in.finished, when));
        sentences(&[say!(hand_in.result, right, total), when.unwrap_or_default()])
    };
    view! {
        <Show when=move || has_choice>
            <div>
                <Select
                    label=say!(hand_in.which)
                    options=move || options.get_value()
                    chosen=move || chosen.read().result.id.to_string()
                    on_choose=choose
                />
            </div>
        </Show>
        <p>{summary}</p>
    }
}
