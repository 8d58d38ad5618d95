//! The verdict, the debrief and Share. They are not needed to play, so the home page fetches them
//! later.

use leptos::prelude::*;

use crate::web::browser::{fetch, tasks};
use crate::web::games::word::{DrawVerdict, WordDebrief, WordGame, WordShareButton, draw_verdict};
use crate::web::lasting::Lasting;
use crate::web::lazy::lazy;
use crate::web::state::Load;

type Draw = fn(WordGame) -> AnyView;

#[derive(Clone, Copy)]
struct Views {
    verdict: DrawVerdict,
    debrief: Draw,
    share_button: Draw,
}

lazy!(games, views: Views = Views {
    verdict: draw_verdict,
    debrief: |game| view! { <WordDebrief game /> }.into_any(),
    share_button: |game| view! { <WordShareButton game /> }.into_any(),
});

#[derive(Clone, Copy)]
pub struct Extras {
    game: WordGame,
    views: Lasting<RwSignal<Load<Views>>>,
}

impl Extras {
    pub fn new(game: WordGame) -> Self {
        Self { game, views: Lasting(RwSignal::new(Load::Pending)) }
    }

    pub fn progress(self) -> Load {
        self.views.read().progress()
    }

    pub fn fetch(self) {
        if self.views.get_untracked().ready().is_none() {
            self.views.set(Load::Pending);
            tasks::spawn(async move {
                self.views.set(views().await.map_err(|_| fetch::last_fault()).into());
            });
        }
    }

    pub fn verdict(self) -> Option<DrawVerdict> {
        self.views.get().ready().map(|views| views.verdict)
    }

    pub fn debrief(self) -> AnyView {
        self.show(|views| views.debrief)
    }

    pub fn share_button(self) -> AnyView {
        self.show(|views| views.share_button)
    }

    /// Shows one once it is here, and the result itself is on screen.
    fn show(self, pick: fn(Views) -> Draw) -> AnyView {
        let is_painted = RwSignal::new(false);
        tasks::after_paint(move || is_painted.set(true));
        let draw = move || self.views.get_untracked().ready().map(|views| pick(views)(self.game));
        view! { <Show when=move || is_painted.get() && self.views.get().ready().is_some()>{draw()}</Show> }.into_any()
    }
}
