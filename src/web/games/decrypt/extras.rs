//! The verdict, the debrief and Share. They are not needed to play, so the home page fetches them
//! later.

use leptos::prelude::*;

use crate::web::browser::{fetch, tasks};
use crate::web::games::word::{DrawVerdict, WordDebrief, WordGame, WordShareButton, draw_verdict};
use crate::web::lazy::lazy;
use crate::web::state::Load;

const KITS: &str = "verdict debrief chart share";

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
    views: RwSignal<Load<Views>>,
    progress: Memo<Load>,
}

impl Extras {
    pub fn new(game: WordGame) -> Self {
        let (views, downloads) = (RwSignal::new(Load::Pending), game.scene.shell.downloads);
        let progress = Memo::new(move |_| views.read().progress().and(downloads.kits(KITS)));
        Self { game, views, progress }
    }

    pub fn progress(self) -> Load {
        self.progress.get()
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

    pub fn verdict(self) -> Option<DrawVerdict> {
        self.ready().map(|views| views.verdict)
    }

    pub fn debrief(self) -> AnyView {
        self.show(|views| views.debrief)
    }

    pub fn share_button(self) -> AnyView {
        self.show(|views| views.share_button)
    }

    fn ready(self) -> Option<Views> {
        self.progress().ready().and(self.views.get_untracked().ready())
    }

    /// Shows one once it is here, and the result itself is on screen.
    fn show(self, pick: fn(Views) -> Draw) -> AnyView {
        let is_painted = RwSignal::new(false);
        tasks::after_paint(move || is_painted.set(true));
        view! {
            <Show when=move || {
                is_painted.get() && self.ready().is_some()
            }>{self.ready().map(|views| pick(views)(self.game))}</Show>
        }
        .into_any()
    }
}
