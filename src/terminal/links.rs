//! Puzzles that touch no score: from a link, a file or the command line.

use super::console::Flow;
use super::session::{Ending, Session};
use super::word_round::{self, Framing};
use super::{breaker, spelling};
use crate::play::links::Visit;
use crate::play::word::WordHost;
use crate::rules::link::Puzzle;
use crate::rules::list::{Activity, List};
use crate::rules::spelling::mask_of;
use crate::rules::word::lexicon;
use crate::text::{self, say};

/// From where it was left, or afresh if it was finished.
pub fn play(session: &mut Session, puzzle: &Puzzle) -> Flow {
    if let Puzzle::List(list) = puzzle
        && list.setup().activity == Activity::Spelling
    {
        return spelling::play(session, list);
    }
    let fresh = Visit::new(puzzle, session.shuffle());
    let mut visit = fresh.clone();
    session.change(&mut visit, |visit| {
        if visit.is_finished() {
            *visit = fresh;
        }
    });
    match puzzle {
        Puzzle::List(list) => play_list(session, &mut visit, list),
        Puzzle::Code(_) => {
            session.banner(&say!(mastermind.name))?;
            breaker::play_and_share(session, &mut visit).map(drop)
        }
        Puzzle::Word(secret, level) => {
            session.banner(&say!(decrypt.name))?;
            let heading = say!(terminal.shared_word, level = text::game::level(*level));
            word_round::play_and_share(
                session,
                &mut visit,
                &Framing::new(heading, lexicon::words(secret.language(), *level)),
            )
            .map(drop)
        }
    }
}

fn play_list(session: &mut Session, visit: &mut Visit, list: &List) -> Flow {
    session.banner(&say!(hangman.name))?;
    session.console.say(&mask_of(list).hide(list.title()))?;
    loop {
        if !visit.is_open() {
            let shuffle = session.shuffle();
            session.change(visit, |visit| visit.go_on(list, shuffle));
        }
        let (number, total) = (visit.run().finished() + 1, visit.run().total());
        let framing = Framing {
            clue: visit.round().map_or("", |round| list.clue_for(round.secret())).into(),
            is_gentle: list.setup().is_gentle,
            ..Framing::new(say!(terminal.place_in_list, number, total), Vec::new())
        };
        let ending = word_round::play_and_share(session, visit, &framing)?;
        let question = match (visit.is_finished(), visit.run().missed().is_empty()) {
            (false, _) => (ending == Ending::Finished).then(|| say!(terminal.next_word)),
            (true, true) => Some(say!(terminal.play_again)),
            (true, false) => Some(say!(terminal.missed_words)),
        };
        if visit.is_finished() {
            session.console.say(&text::list::run_summary(visit.run(), list))?;
        }
        if !session.console.agrees(question)? {
            return Ok(());
        }
    }
}
