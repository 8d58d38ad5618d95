//! The main game.

use super::console::Flow;
use super::session::Session;
use super::word_round::{self, Framing};
use crate::play::decrypt::Decrypt;
use crate::play::word::WordHost;
use crate::rules::word::{Level, lexicon};
use crate::text::{self, say};

pub fn play(session: &mut Session, wanted: Option<Level>) -> Flow {
    session.banner(&say!(decrypt.name))?;
    session.console.say(&say!(decrypt.invitation))?;
    let mut game = Decrypt::of(session.words);
    if session.is_seeded() {
        session.change(&mut game, Decrypt::clear);
    }
    loop {
        let shuffle = session.shuffle();
        session.change(&mut game, |game| {
            game.choose_level(wanted.unwrap_or(game.level()));
            game.deal(shuffle);
        });
        let heading = text::game::level(game.level());
        if wanted.is_some_and(|wanted| wanted != game.level()) {
            session.console.say(&say!(terminal.open_round_first, kind = heading))?;
        }
        let framing = Framing::new(heading, lexicon::words(session.words, game.level()));
        let ending = word_round::play_and_share(session, &mut game, &framing)?;
        if !session.goes_on(ending)? {
            return Ok(());
        }
    }
}
