//! The word.

use leptos::prelude::*;

use super::game::WordGame;
use crate::rules::Outcome;
use crate::rules::language::Language;
use crate::rules::word::{Level, Round, Tile};
use crate::text;
use crate::web::browser::IS_BROWSER;
use crate::web::browser::text::capitals;
use crate::web::lasting::Lasting;

/// Up to this many tiles stay on one line.
const ONE_LINE: usize = 12;
/// A single word longer than this breaks evenly, rather than shrink past reading.
const WIDEST: usize = 20;

/// The word as tiles, wrapping at its spaces and hyphens. Screen readers get it as one phrase.
#[component]
pub fn Tiles(game: WordGame) -> impl IntoView {
    let tiles = Lasting(Memo::new(move |_| {
        game.round
            .read()
            .as_ref()
            .map_or_else(|| vec![Tile::Hidden; Level::WORD_LENGTH], Round::tiles)
    }));
    let is_break = |tile: &Tile| matches!(tile, Tile::Given(text) if text == " " || text == "-");
    let lengths =
        Memo::new(move |_| Vec::from_iter(tiles.read().split_inclusive(is_break).map(<[_]>::len)));
    let class = move || game.round.read().as_ref().map_or("word", motion).to_owned();
    let label = move || text::word::board(&tiles.read(), game.language());
    let tile_at = move |place: usize| {
        let shown = Memo::new(move |_| tiles.read().get(place).cloned().unwrap_or(Tile::Hidden));
        (move || tile(&shown.read(), untrack(|| game.language())).into_any()).into_any()
    };
    // Run again only for a word of another shape.
    move || {
        let (lengths, mut places) = (lengths.get(), 0..);
        let columns = columns(lengths.iter().sum(), lengths.iter().copied().max().unwrap_or(0));
        let part = |length| {
            view! { <span>{places.by_ref().take(length).map(tile_at).collect_view()}</span> }
                .into_any()
        };
        let parts = lengths.into_iter().map(part).collect_view();
        // The security policy refuses a style attribute in the HTML, where the default is right.
        let columns = IS_BROWSER.then(|| ("--columns", columns.to_string()));
        view! {
            <div class=class style=columns role="img" aria-label=label translate="no">

                {parts}
            </div>
        }
        .into_any()
    }
}

/// A round's word as it stands, for a picture.
#[component]
pub fn StillTiles(round: Round) -> impl IntoView {
    let (tiles, language) = (round.tiles(), round.language());
    view! {
        <div class="word" role="img" aria-label=text::word::board(&tiles, language) translate="no">
            <span>{tiles.iter().map(|it| tile(it, language).into_any()).collect_view()}</span>
        </div>
    }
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

fn tile(tile: &Tile, language: Language) -> impl IntoView + use<> {
    let capitals = |text: &str| language.capitals(text).unwrap_or_else(|| capitals(text));
    let (class, text) = match tile {
        Tile::Hidden => ("tile hidden", None),
        Tile::Found(text) => ("tile found", Some(capitals(text))),
        Tile::Missed(text) => ("tile missed", Some(capitals(text))),
        Tile::Given(text) if text.chars().count() > 1 => ("given gloss", Some(text.clone())),
        Tile::Given(text) => ("given", Some(text.clone())),
    };
    let is_letter = !matches!(tile, Tile::Given(_));
    let letter = text.clone().filter(|_| is_letter);
    view! {
        <b class=class data-testid=is_letter.then(|| "tile".to_owned()) data-letter=letter>
            {text.unwrap_or_default()}
        </b>
    }
}
