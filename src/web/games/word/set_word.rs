//! A round of Decrypt on a word that the player did not deal: a daily, a link's or a friend's.

use leptos::prelude::*;

use super::after_round::WordDebrief;
use super::board::WordBoard;
use super::game::WordGame;
use super::keyboard::Keys;
use super::result::{DrawVerdict, WordResult};
use super::round_bar::RoundBar;
use super::verdict::draw_verdict;
use crate::rules::word::lexicon::LEXICON;
use crate::rules::word::{Level, Round};
use crate::text::say;
use crate::web::games::shared::{Cabinet, Phase};
use crate::web::lasting::Lasting;
use crate::web::routes::Route;
use crate::web::state::Load;
use crate::web::ui::Button;

#[component]
pub fn SetWord(
    game: WordGame,
    route: Route,
    /// The score, or whatever stands in its place.
    standing: AnyView,
    /// What is said before the first guess.
    #[prop(into)]
    invitation: Signal<String>,
    /// What goes below the word.
    #[prop(optional)]
    aside: Option<AnyView>,
    /// What Enter does once the round is over.
    #[prop(into)]
    go_on: Callback<()>,
    /// What Stop does before the first guess, if anything.
    #[prop(into, optional)]
    leave: Option<Callback<()>>,
    /// The page's own controls.
    children: Children,
) -> impl IntoView {
    let (scene, on_letter) = (game.scene, game.on_letter());
    game.bind_keys(on_letter, go_on);
    let downloads = scene.shell.downloads;
    let language = Memo::new(move |_| game.language());
    let (fetch, lexicon) = (
        move || downloads.fetch_for_rules(language.get(), LEXICON),
        Lasting(Memo::new(move |_| downloads.get(language.get(), LEXICON).progress())),
    );
    Effect::new(fetch);
    Effect::new(move || game.has_lexicon.set(lexicon.get() == Load::Ready(())));
    let verdict = move || game.has_lexicon.get().then_some(draw_verdict as DrawVerdict);
    let is_untouched = move || !game.round.read().as_ref().is_some_and(Round::is_under_way);
    let stop = move || match leave {
        Some(leave) if is_untouched() => leave.run(()),
        _ => game.stop(|| {}),
    };
    view! {
        <Cabinet game=route class="decrypt" scene>
            <WordBoard game standing level=Level::default invitation>
                {aside}
            </WordBoard>
            <div class="controls">
                <WordResult game verdict also_needs=move || lexicon.get() fetch_also=fetch>
                    <WordDebrief game />
                </WordResult>
                {children()}
                <RoundBar game>
                    <Button
                        label=say!(game.stop)
                        waiting=move || leave.is_none() && is_untouched()
                        on_press=stop
                    />
                </RoundBar>
                <Show when=move || scene.is(Phase::Open)>
                    <Keys round=game.round on_letter />
                </Show>
            </div>
        </Cabinet>
    }
}
