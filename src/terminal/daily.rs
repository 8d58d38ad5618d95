//! The daily word.

use super::console::{Command, Exit, Flow};
use super::session::{Ending, Session, minutes_to_midnight, today};
use super::word_round::{self, Framing, Step};
use crate::play::daily::Daily;
use crate::play::save::Part;
use crate::play::word::WordHost;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::rules::language::Language;
use crate::rules::word::lexicon;
use crate::text::{self, say, sentences, share};

/// Plays the word of a date, or else today's.
pub fn play(session: &mut Session, language: Language, date: Option<Day>) -> Flow {
    let mut game = session.open(Daily::of(language));
    if let Some(day) = date {
        game.check(day, today()).map_err(|why| {
            Exit::Failed(text::daily::closed(why, day, today(), minutes_to_midnight()))
        })?;
        game = Daily::on(language, day);
    }
    session.banner(&say!(daily.name))?;
    let mut lapse = None;
    session.change(&mut game, |game| lapse = game.take_lapse(today()));
    session.console.say(&lapse.map(|streak| say!(daily.lapsed, streak)).unwrap_or_default())?;
    loop {
        session.change(&mut game, |game| game.open(today()));
        let day = game.day().unwrap_or(today());
        if let (None, Some(played)) = (game.round(), game.results().on(day)) {
            session.console.say(&text::daily::played(language, day, played.result))?;
            break;
        }
        if play_round(session, &mut game)? == Ending::Finished {
            session.share(|_, site| share::daily(&game, today(), site))?;
            // Past an earlier day's round, or past midnight, there is another to play.
            if date.is_some() || game.day() == Some(today()) {
                break;
            }
        }
    }
    session.console.say(&match game.results().on(today()) {
        Some(_) => text::daily::next_word(minutes_to_midnight()),
        None => say!(daily.ready),
    })
}

fn play_round(session: &mut Session, game: &mut Daily) -> Flow<Ending> {
    if let Some(day) = game.day().filter(|&day| day != today()) {
        let way_out = game.unfinished(today()).map(|_| say!(terminal.today_command));
        let whose = text::daily::word_of(day, game.is_late(today()));
        session.console.say(&sentences(&[whose, way_out.unwrap_or_default()]))?;
    }
    let mut shown = None;
    // Framed anew at each step, because a first guess after midnight moves the round to that day.
    while let Some(day) = game.day() {
        let framing = framing(game.language(), day, game.unfinished(today()).is_some());
        match word_round::step(session, game, &framing, &mut shown)? {
            Step::Ended(ending) => return Ok(ending),
            Step::Command if skips_to_today(session, game)? => break,
            Step::Command | Step::GoesOn => {}
        }
    }
    Ok(Ending::Replaced)
}

fn framing(language: Language, day: Day, is_in_front_of_today: bool) -> Framing {
    let (number, date) = (daily::number(day), text::daily::date(day));
    let framing = Framing::new(
        say!(terminal.daily_heading, number, date),
        lexicon::words(language, daily::LEVEL),
    );
    Framing { command: is_in_front_of_today.then_some(Command::Today), ..framing }
}

fn skips_to_today(session: &mut Session, game: &mut Daily) -> Flow<bool> {
    let question = text::daily::before_skipping(game.streak_at_stake(today()));
    let is_sure = game.is_under_way() && session.console.agrees(question)?;
    if is_sure {
        session.play(game, |game| game.skip_to(today()))?;
    }
    Ok(is_sure)
}
