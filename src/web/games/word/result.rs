//! A finished round.

use leptos::prelude::*;

use super::game::WordGame;
use crate::rules::word::lexicon::MEANINGS;
use crate::rules::word::{self, Round};
use crate::text::{say, word as said};
use crate::web::browser::tasks;
use crate::web::games::shared::{Phase, ResultCard, headline};
use crate::web::state::Load;
use crate::web::ui::LoadNews;

pub type DrawVerdict = fn(WordGame, &Round) -> Option<AnyView>;

/// The result of a word round, once there is one. It fetches what it needs as the round begins.
#[component]
pub fn WordResult(
    game: WordGame,
    /// How far anything else that it shows has got.
    #[prop(into, default = Signal::derive(|| Load::Ready(())))]
    also_needs: Signal<Load>,
    /// Fetches that.
    #[prop(into, optional)]
    fetch_also: Option<Callback<()>>,
    /// Draws the verdict, where the round has one.
    #[prop(into, optional)]
    verdict: Signal<Option<DrawVerdict>>,
    /// The debrief.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let downloads = game.scene.shell.downloads;
    let has_meaning =
        move || game.round.read().as_ref().is_some_and(|it| it.rules().level().is_some());
    let meanings = move || {
        if has_meaning() { downloads.get(game.language(), MEANINGS) } else { Load::Ready("") }
    };
    let fetch = move || {
        fetch_also.inspect(|fetch| fetch.run(()));
        if has_meaning() {
            downloads.fetch_words(game.language(), MEANINGS);
        }
    };
    // Once when the round begins, and once more when it ends in case that failed.
    let is_under_way =
        Memo::new(move |_| game.round.read().as_ref().is_some_and(Round::is_under_way));
    Effect::new(move || {
        if is_under_way.get() || game.scene.is(Phase::Over) {
            tasks::after_paint(move || {
                _ = is_under_way.try_get_untracked().map(|_| untrack(fetch))
            });
        }
    });
    let result = move || {
        let round = game.round.get()?;
        let (outcome, children) = (round.outcome()?, children.clone());
        let lead = verdict.get().and_then(|draw| draw(game, &round));
        let lead = lead.unwrap_or_else(|| headline(said::headline(&round)));
        let facts = move || {
            let meaning =
                word::meaning(meanings().ready().unwrap_or_default(), round.secret().as_str());
            said::facts(&round, game.streak.get(), meaning)
        };
        let view = view! {
            <ResultCard outcome lead facts>
                {children.map(|children| children())}
                <LoadNews
                    load=move || also_needs.get().and(meanings().progress())
                    while_pending=say!(word.debrief_loading)
                    on_failure=say!(word.debrief_failed)
                    retry=fetch
                />
            </ResultCard>
        };
        Some(view)
    };
    move || result()
}
