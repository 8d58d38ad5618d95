//! Setting a secret, and taking turns on one device.

use leptos::prelude::*;

use super::arena::{Arena, Tally};
use super::setter::Setter;
use crate::play::challenge::{Contest, Handover};
use crate::text::{challenge as said, say};
use crate::web::games::shared::{MainButton, Scene};
use crate::web::lasting::Lasting;
use crate::web::routes::CODE_FRAGMENT;
use crate::web::state::{Saved, Shell};

#[component]
pub fn ChallengePage() -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let host = store.open(Handover::default());
    let is_word = Lasting(RwSignal::new(router.location().fragment != CODE_FRAGMENT));
    let laid_out = Memo::new(move |_| host.read().current().map(|round| round.is_word()));
    // The next turn starts on the same kind of secret, after a reload too.
    Effect::new(move || laid_out.get().into_iter().for_each(|kind| is_word.set(kind)));
    // A turn picks its board once, so a word and a code each need their own.
    view! {
        <Show when=move || laid_out.get().is_none()>
            <Setter host is_word />
        </Show>
        <Show when=move || laid_out.get() == Some(true)>
            <Turn host />
        </Show>
        <Show when=move || laid_out.get() == Some(false)>
            <Turn host />
        </Show>
    }
}

#[component]
fn Turn(host: Saved<Handover>) -> impl IntoView {
    let go_on = move || host.change(Handover::go_on);
    let buttons = move |scene: Scene| {
        view! { <MainButton scene label=|| say!(challenge.next_turn) on_press=go_on /> }.into_any()
    };
    let standing = view! { <Tally sides=said::players() score=move || host.read().score() /> };
    let aside = view! {
        <p class="clue" data-testid="winner" aria-live="polite">
            <b>{move || said::turn(&host.read())}</b>
        </p>
    };
    view! {
        <Arena host standing=standing.into_any() aside=aside.into_any() buttons go_on leave=go_on />
    }
}
