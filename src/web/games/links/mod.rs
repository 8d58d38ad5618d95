//! A puzzle that came as a link: a word, a list or a code.

mod list;
mod word;

use self::list::LinkedList;
use self::word::LinkedWord;
use super::mastermind::{BreakerBoard, BreakerGame};
use crate::play::links::Visit;
use crate::rules::link::{LinkError, Puzzle};
use crate::text::{self, say};
use crate::web::browser::random;
use crate::web::prelude::*;
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::{Article, Link};

#[component]
pub fn LinkPage() -> impl IntoView {
    let Shell { store, router, .. } = Shell::get();
    let puzzle = match Puzzle::from_link(&router.location().fragment) {
        Ok(puzzle) => puzzle,
        Err(error) => return view! { <BrokenLink error /> }.into_any(),
    };
    let visit = store.open(Visit::new(&puzzle, random::shuffle()));
    match puzzle {
        Puzzle::Word(..) => view! { <LinkedWord visit /> }.into_any(),
        Puzzle::List(list) => view! { <LinkedList visit list /> }.into_any(),
        Puzzle::Code(_, size) => {
            let game = BreakerGame::new(visit, move || router.go_to(Route::Mastermind));
            view! { <BreakerBoard game size=move || size /> }.into_any()
        }
    }
}

#[component]
fn BrokenLink(error: LinkError) -> impl IntoView {
    view! {
        <Article title=say!(links.broken)>
            <p role="alert">{text::list::link_error(error)}</p>
            <Link to=Route::Decrypt class="button go">
                {say!(game.play_decrypt)}
            </Link>
        </Article>
    }
}
