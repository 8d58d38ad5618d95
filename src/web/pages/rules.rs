//! How to play. The sentences are the ones that the terminal's help uses too.

use leptos::prelude::*;

use crate::play::game::Game;
use crate::rules::mastermind::Row;
use crate::text::{self, how_to_play, say};
use crate::web::games::mastermind::{PegRow, Pegs};
use crate::web::games::word::StillTiles;
use crate::web::routes::Route;
use crate::web::ui::Article;

#[component]
pub fn RulesPage() -> impl IntoView {
    let good_to_know =
        vec![say!(rules.privacy), say!(rules.keys), say!(rules.languages), say!(rules.credits)];
    view! {
        <Article title=Route::Rules
            .name()>
            {Game::ALL.iter().map(|&game| view! { <GameRules game /> }).collect_view()}
            <Section heading=say!(rules.challenge_heading) paragraphs=how_to_play::challenges() />
            <Section heading=say!(rules.more_heading) paragraphs=good_to_know />
        </Article>
    }
}

#[component]
fn GameRules(game: Game) -> impl IntoView {
    let (heading, mut paragraphs) = (text::game::name(game), how_to_play::of(game));
    match game {
        // The score is the same in every game, and is told after the first.
        Game::Decrypt => view! {
            <Section heading paragraphs>
                <PicturedRound />
            </Section>
            <Section heading=say!(rules.score_heading) paragraphs=how_to_play::score() />
        }
        .into_any(),
        Game::Mastermind => {
            paragraphs.push(say!(mastermind.rules_notes));
            view! {
                <Section heading paragraphs>
                    <PicturedRow />
                </Section>
            }
            .into_any()
        }
        Game::Daily | Game::Hangman | Game::Logic => {
            view! { <Section heading paragraphs /> }.into_any()
        }
    }
}

/// Its first paragraph is all that is needed to play, and the others are folded away.
#[component]
fn Section(
    heading: String,
    paragraphs: Vec<String>,
    /// A picture, below the first.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let mut paragraphs = paragraphs.into_iter().map(|text| view! { <p>{text}</p> });
    let topic = say!(rules.more_on, topic = heading);
    view! {
        <h2>{heading}</h2>
        {paragraphs.next()}
        {children.map(|children| children())}
        <details class="more">
            <summary aria-label=topic>{say!(rules.more)}</summary>
            {paragraphs.collect_view()}
        </details>
    }
}

#[component]
fn PicturedRound() -> impl IntoView {
    let moment = |(round, caption)| {
        view! {
            <li>
                <StillTiles round />
                {caption}
            </li>
        }
    };
    view! {
        <ol class="pictured">
            {how_to_play::pictured_round().into_iter().flatten().map(moment).collect_view()}
        </ol>
    }
}

#[component]
fn PicturedRow() -> impl IntoView {
    let (code, guess) = how_to_play::worked_example();
    view! {
        <ol class="example">
            <li class="peg-row">
                <span class="lead"></span>
                <Pegs code />
                <span class="words">{say!(mastermind.rules_the_code)}</span>
            </li>
            <PegRow index=0 row=Row::scored(guess, code) />
        </ol>
    }
}
