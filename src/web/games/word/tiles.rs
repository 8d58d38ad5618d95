//! The word.

use crate::rules::word::{Level, Round, Tile};
use crate::rules::Outcome;
use crate::text as say;
use leptos::prelude::*;

use super::{each, live};
use crate::web::browser::text::capitals;
use crate::web::state::WordGame;

/// Up to this many tiles stay on one line.
const ONE_LINE: usize = 12;
/// A single word longer than this breaks evenly, rather than shrink past reading.
const WIDEST: usize = 20;

/// The word as tiles, wrapping at its spaces and hyphens. Screen readers get it as one phrase.
#[component]
pub fn Tiles(game: WordGame) -> impl IntoView {
    live(move || {
        let round = game.round.read();
        let tiles =
            round.as_ref().map_or_else(|| vec![Tile::Hidden; Level::WORD_LENGTH], Round::tiles);
        let is_break =
            |tile: &Tile| matches!(tile, Tile::Given(text) if text == " " || text == "-");
        let parts: Vec<&[Tile]> = tiles.split_inclusive(is_break).collect();
        let longest = parts.iter().map(|part| part.len()).max().unwrap_or(0);
        let columns = columns(tiles.len(), longest);
        let class = round.as_ref().map_or("word", motion);
        let part = |part: &&[Tile]| view! { <span>{each(part.iter(), tile)}</span> };
        view! {
            <div class=class style=("--columns", columns.to_string()) role="img" aria-label=say::word::board(&tiles) translate="no">
                {each(parts.iter(), part)}
            </div>
        }
    })
}

/// The word's classes. Each miss swaps the animation's name, which starts it again.
fn motion(round: &Round) -> &'static str {
    match round.misses().len() {
        _ if round.outcome() == Some(Outcome::Won) => "word won",
        0 => "word",
        misses => ["word shake-even", "word shake-odd"][misses % 2],
    }
}

/// How many tiles make a line: few enough to read, and enough for the longest word and three lines.
fn columns(tiles: usize, longest_word: usize) -> usize {
    let phrase =
        if tiles <= ONE_LINE { tiles } else { (tiles / 2 + 2).min(ONE_LINE).max(tiles / 3) };
    let pieces = longest_word.div_ceil(WIDEST).max(1);
    phrase.max(longest_word.div_ceil(pieces))
}

fn tile(tile: &Tile) -> impl IntoView + use<> {
    let (class, text) = match tile {
        Tile::Hidden => ("tile hidden", None),
        Tile::Found(text) => ("tile found", Some(capitals(text))),
        Tile::Missed(text) => ("tile missed", Some(capitals(text))),
        Tile::Given(text) => ("given", Some(text.clone())),
    };
    let is_letter = class != "given";
    let letter = text.clone().filter(|_| is_letter);
    view! { <b class=class data-testid=is_letter.then(|| "tile".to_owned()) data-letter=letter>{text.unwrap_or_default()}</b> }
}
