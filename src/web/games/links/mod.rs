//! A puzzle that came as a link: a word, a list, a code or a challenge.

mod list;
mod word;

use leptos::prelude::*;

use self::list::LinkedList;
use self::word::LinkedWord;
use super::challenge::LinkedChallenge;
use super::mastermind::{BreakerBoard, BreakerGame, PlayAndShare};
use super::shared::{BadLink, Score};
use crate::play::links::Visit;
use crate::rules::link::{Linked, Puzzle};
use crate::text;
use crate::web::browser::random;
use crate::web::routes::Route;
use crate::web::state::{ClassroomStore, Shell};

#[component]
pub fn LinkPage() -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let puzzle = match Linked::from_link(&router.location().fragment) {
        Ok(Linked::Puzzle(Puzzle::List(list))) => {
            Puzzle::List(ClassroomStore::get().read().to_play(list))
        }
        Ok(Linked::Puzzle(puzzle)) => puzzle,
        Ok(Linked::Challenge(challenge)) => {
            return view! { <LinkedChallenge challenge /> }.into_any();
        }
        Err(error) => return view! { <BadLink cause=text::list::link_error(error) /> }.into_any(),
    };
    let visit = store.open(Visit::new(&puzzle, random::shuffle()));
    match puzzle {
        Puzzle::Word(..) => view! { <LinkedWord visit /> }.into_any(),
        Puzzle::List(list) => view! { <LinkedList visit list /> }.into_any(),
        Puzzle::Code(_) => {
            let game = BreakerGame::new(visit, move || router.go_to(Route::Mastermind));
            let standing = view! { <Score streak=game.streak /> }.into_any();
            view! {
                <BreakerBoard game standing>
                    <PlayAndShare game />
                </BreakerBoard>
            }
            .into_any()
        }
    }
}
