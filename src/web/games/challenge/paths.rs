//! Both players' guesses, side by side.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::play::challenge::Duel;
use crate::rules::challenge::AnyRound;
use crate::rules::mastermind::Row;
use crate::text::{challenge as said, say};
use crate::web::games::mastermind::{Marks, Pegs};

#[component]
pub fn Paths(duel: Duel) -> impl IntoView {
    let [you, friend] = said::sides(&duel);
    let path = |key: &'static str, name: String, round: &AnyRound, wins_if: Ordering| {
        view! {
            <div data-testid=key class=if duel.result() == Some(wins_if) { "winner" } else { "" }>
                <p>
                    <b dir="auto">{name}</b>
                    " "
                    {said::feat(round)}
                </p>
                <ol translate="no">{guesses(round)}</ol>
            </div>
        }
    };
    view! {
        <section class="paths" aria-label=say!(challenge.paths) tabindex="0">
            {path("own-path", you, duel.answer(), Ordering::Greater)}
            {path("rival", friend, &duel.challenge().round, Ordering::Less)}
        </section>
    }
}

fn guesses(round: &AnyRound) -> Vec<AnyView> {
    match round {
        AnyRound::Word(round) => Vec::from_iter(round.tried().into_iter().map(|letter| {
            let (class, said) = match round.hits().contains(&letter) {
                true => ("letter hit", say!(word.key_hit, letter)),
                false => ("letter miss", say!(word.key_miss, letter)),
            };
            view! {
                <li>
                    <span class=class role="img" aria-label=said>
                        {letter.to_string()}
                    </span>
                </li>
            }
            .into_any()
        })),
        AnyRound::Code(round) => {
            Vec::from_iter(round.rows().into_iter().map(|Row { guess, clue }| {
                view! {
                    <li class="guess">
                        <Pegs code=guess />
                        <Marks clue pegs=guess.length() />
                        <span class="unseen">
                            {say!(mastermind.clue, black = clue.black, white = clue.white)}
                        </span>
                    </li>
                }
                .into_any()
            }))
        }
    }
}
