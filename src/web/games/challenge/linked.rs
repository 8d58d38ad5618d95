//! A challenge that came as a link, and the round that goes back.

use leptos::prelude::*;

use super::arena::{Arena, Tally};
use super::paths::Paths;
use crate::play::challenge::{Contest, Duel};
use crate::rules::challenge::{AnyRound, Challenge};
use crate::text::{challenge as said, say, share};
use crate::web::browser::random;
use crate::web::games::shared::{MainButton, Scene, SignedShare};
use crate::web::routes::Route;
use crate::web::state::{Saved, Shell};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Answering,
    Comparing,
    Replying,
    Sending,
}

impl Stage {
    fn of(duel: &Duel) -> Self {
        match (duel.is_replying(), duel.current().and_then(AnyRound::outcome)) {
            (false, None) => Self::Answering,
            (false, Some(_)) => Self::Comparing,
            (true, None) => Self::Replying,
            (true, Some(_)) => Self::Sending,
        }
    }
}

#[component]
pub fn LinkedChallenge(challenge: Challenge) -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let own_game = if challenge.round.is_word() { Route::Decrypt } else { Route::Mastermind };
    let host = store.open(Duel::new(challenge));
    let stage = Memo::new(move |_| Stage::of(&host.read()));
    let send_one_back = move || host.change(|duel| duel.send_one_back(random::shuffle()));
    let text = move |name, site: String| {
        host.read().reply(name).map(|reply| share::challenge(&reply, &site)).unwrap_or_default()
    };
    let buttons = move |scene: Scene| {
        view! {
            <Show when=move || stage.get() == Stage::Comparing>
                <MainButton scene label=|| say!(challenge.send_one_back) on_press=send_one_back />
            </Show>
            <Show when=move || stage.get() == Stage::Sending>
                <SignedShare text class="go" offers_name=true />
            </Show>
        }
        .into_any()
    };
    let sides = said::sides(&host.read());
    let standing = view! { <Tally sides score=move || host.read().score() /> }.into_any();
    let aside = view! { <Rivalry host stage /> }.into_any();
    view! {
        <Arena
            host
            standing
            aside
            buttons
            go_on=send_one_back
            leave=move || router.go_to(own_game)
        />
    }
}

/// Whom and what to beat, then both paths with the winner, and then what to do with the reply.
#[component]
fn Rivalry(host: Saved<Duel>, stage: Memo<Stage>) -> impl IntoView {
    let is_own = host.read().is_own(&Shell::get().store.read());
    let news = move || match stage.get() {
        Stage::Answering if is_own => say!(challenge.own_link),
        Stage::Answering => String::new(),
        Stage::Comparing => said::winner(&host.read()),
        Stage::Replying => {
            say!(challenge.play_yours, name = said::sender(host.read().challenge()))
        }
        Stage::Sending => say!(challenge.share_yours),
    };
    view! {
        <div class="rivalry" class:compared=move || stage.get() == Stage::Comparing>
            <Show when=move || stage.get() == Stage::Answering>
                <p class="clue" data-testid="rival">
                    <b>{said::to_beat(host.read().challenge())}</b>
                </p>
            </Show>
            <p class="clue" data-testid="winner" aria-live="polite">
                {news}
            </p>
            <Show when=move || stage.get() == Stage::Comparing>
                <Paths duel=host.read().clone() />
            </Show>
        </div>
    }
}
