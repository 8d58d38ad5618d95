//! Hangman with the built-in categories.

use super::console::Flow;
use super::session::Session;
use super::word_round::{self, Framing};
use crate::play::hangman::Hangman;
use crate::play::word::WordHost;
use crate::rules::word::{Category, lexicon, lines};
use crate::text::{self, say};

pub fn play(session: &mut Session, wanted: Option<Category>) -> Flow {
    session.banner(&say!(hangman.name))?;
    let (language, mut game) = (session.words, session.open(Hangman::of(session.words)));
    let entries = |category: Category| lines(lexicon::file(language, &category.file()));
    let wanted = match wanted {
        Some(category) => category,
        None if game.is_under_way() => game.category(),
        None => {
            let names = Category::ALL.map(text::word::category);
            Category::ALL[session.console.choose(&say!(hangman.category), &names)?]
        }
    };
    loop {
        let shuffle = session.shuffle();
        session.change(&mut game, |game| {
            game.clear();
            game.deal(wanted, &entries(wanted), shuffle);
        });
        let name = text::word::category(game.category());
        if game.category() != wanted {
            session.console.say(&say!(terminal.open_round_first, kind = name))?;
        }
        let framing =
            Framing { clue: name.clone(), ..Framing::new(name, entries(game.category())) };
        let ending = word_round::play_and_share(session, &mut game, &framing)?;
        if !session.goes_on(ending)? {
            return Ok(());
        }
    }
}
