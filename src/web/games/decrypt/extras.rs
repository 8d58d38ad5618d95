//! The debrief and Share. They are not needed to play, so the home page fetches them later.

use crate::web::browser::{fetch, tasks};
use crate::web::games::word::{WordDebrief, WordGame, WordShareButton};
use crate::web::lazy::lazy;
use crate::web::prelude::*;
use crate::web::state::Load;

const KITS: &str = "debrief chart share";

type Draw = fn(WordGame) -> AnyView;

lazy!(games, views: [Draw; 2] = [
    |game| view! { <WordDebrief game /> }.into_any(),
    |game| view! { <WordShareButton game /> }.into_any(),
]);

#[derive(Clone, Copy)]
pub struct Extras {
    game: WordGame,
    views: RwSignal<Load<[Draw; 2]>>,
}

impl Extras {
    pub fn new(game: WordGame) -> Self {
        Self { game, views: RwSignal::new(Load::Pending) }
    }

    pub fn progress(self) -> Load {
        self.views.read().progress().and(self.game.scene.shell.downloads.kits(KITS))
    }

    pub fn fetch(self) {
        self.game.scene.shell.downloads.fetch_kits(KITS);
        if self.views.get_untracked().ready().is_none() {
            self.views.set(Load::Pending);
            tasks::spawn(async move {
                self.views.set(views().await.map_err(|_| fetch::last_fault()).into());
            });
        }
    }

    pub fn debrief(self) -> AnyView {
        self.show(|[debrief, _]| debrief)
    }

    pub fn share_button(self) -> AnyView {
        self.show(|[_, share]| share)
    }

    /// Shows one once it is here, and the result itself is on screen.
    fn show(self, pick: fn([Draw; 2]) -> Draw) -> AnyView {
        let is_painted = RwSignal::new(false);
        tasks::after_paint(move || is_painted.set(true));
        let draw = move || self.views.get_untracked().ready().map(|views| pick(views)(self.game));
        view! {
            <Show when=move || {
                is_painted.get() && self.progress() == Load::Ready(())
            }>{maybe(draw())}</Show>
        }
        .into_any()
    }
}
