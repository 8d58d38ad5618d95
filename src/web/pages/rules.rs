//! How to play. The sentences are the ones that the terminal's help uses too.

use crate::rules::mastermind::Clue;
use crate::text::rules;
use leptos::prelude::*;

use crate::web::components::{PegRow, Pegs, Sheet, each};

const KEYS: &str = "Type, or tap the keys on screen. Enter starts a round. In Mastermind, Backspace \
    and the arrow keys change a peg, and typing two digits scores the computer's guess.";
const PRIVACY: &str = "Your progress stays in this browser: there is no account and no tracking. \
    The statistics page exports it. After one visit, every game plays offline.";
const CREDITS: &str = "The words were chosen from SCOWL, by Kevin Atkinson, and WordNet, from \
    Princeton University. The typeface is Montserrat.";

#[component]
pub fn Rules() -> impl IntoView {
    let (code, guess) = rules::worked_example();
    view! {
        <Sheet title="Rules">
            {section("Decrypt", rules::decrypt())}
            {section("Score and hints", rules::score())}
            {section("Daily", rules::daily())}
            {section("Hangman", rules::hangman())}
            {section("Mastermind", rules::mastermind())}
            <ol class="example">
                <li class="peg-row"><span class="number"></span><Pegs code /><span class="marks" aria-hidden="true"><i></i><i></i></span><span class="words">"the code"</span></li>
                <PegRow index=0 guess clue=Clue::of(guess, code) />
            </ol>
            {section("Good to know", vec![KEYS.into(), PRIVACY.into(), CREDITS.into()])}
        </Sheet>
    }
}

fn section(heading: &'static str, paragraphs: Vec<String>) -> impl IntoView {
    view! {
        <h2>{heading}</h2>
        {each(paragraphs, |text| view! { <p>{text}</p> })}
    }
}
