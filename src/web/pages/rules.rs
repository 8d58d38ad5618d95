//! How to play. The sentences are the ones that the terminal's help uses too.

use leptos::prelude::*;

use crate::rules::mastermind::Row;
use crate::text::{how_to_play, say};
use crate::web::games::mastermind::{PegRow, Pegs};
use crate::web::games::word::StillTiles;
use crate::web::routes::Route;
use crate::web::ui::Article;

#[component]
pub fn RulesPage() -> impl IntoView {
    let mastermind = [how_to_play::mastermind(), vec![say!(rules.notes)]].concat();
    let good_to_know =
        vec![say!(rules.privacy), say!(rules.keys), say!(rules.languages), say!(rules.credits)];
    view! {
        <Article title=Route::Rules.name()>
            <Section heading=Route::Decrypt.name() paragraphs=how_to_play::decrypt()>
                <PicturedRound />
            </Section>
            <Section heading=say!(rules.score_heading) paragraphs=how_to_play::score() />
            <Section heading=Route::Daily.name() paragraphs=how_to_play::daily() />
            <Section heading=Route::Hangman.name() paragraphs=how_to_play::hangman() />
            <Section heading=Route::Mastermind.name() paragraphs=mastermind>
                <PicturedRow />
            </Section>
            <Section heading=Route::Logic.name() paragraphs=how_to_play::logic() />
            <Section heading=say!(rules.challenge_heading) paragraphs=how_to_play::challenges() />
            <Section heading=say!(rules.more_heading) paragraphs=good_to_know />
        </Article>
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
                <span class="words">{say!(rules.the_code)}</span>
            </li>
            <PegRow index=0 row=Row::scored(guess, code) />
        </ol>
    }
}
