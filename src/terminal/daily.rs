//! The daily word.

use super::console::{Command, Flow};
use super::session::{Ending, Session, minutes_to_midnight, today};
use super::word_round::{self, Framing, Step};
use crate::play::daily::Daily;
use crate::play::word::WordTable;
use crate::rules::calendar::Day;
use crate::rules::daily;
use crate::text::{self, say, sentences};

pub fn play(session: &mut Session) -> Flow {
    session.banner(&say!(site.daily))?;
    let mut game = Daily::default();
    loop {
        session.change(&mut game, |game| game.open(today()));
        if game.day().is_none() {
            let result = game.results().on(today());
            session
                .console
                .say(&result.map(|it| text::daily::played(today(), it)).unwrap_or_default())?;
            break;
        }
        // Past an earlier day's round, or past midnight, there is another to play.
        if play_round(session, &mut game)? == Ending::Finished && game.day() == Some(today()) {
            break;
        }
    }
    session.console.say(&text::daily::next_word(minutes_to_midnight()))
}

fn play_round(session: &mut Session, game: &mut Daily) -> Flow<Ending> {
    if let Some(day) = game.unfinished(today()) {
        let whose = say!(daily.word_of, date = text::daily::date(day));
        session.console.say(&sentences(&[whose, say!(terminal.today_command)]))?;
    }
    let mut shown = None;
    // Framed anew at each step, because a first guess after midnight moves the round to that day.
    while let Some(day) = game.day() {
        let framing = framing(day, game.unfinished(today()).is_some());
        match word_round::step(session, game, &framing, &mut shown)? {
            Step::Ended(ending) => return Ok(ending),
            Step::Command if skips_to_today(session, game)? => break,
            Step::Command | Step::GoesOn => {}
        }
    }
    Ok(Ending::Replaced)
}

fn framing(day: Day, is_late: bool) -> Framing {
    let (number, date) = (daily::number(day), text::daily::date(day));
    let framing = Framing::new(say!(terminal.daily_heading, number, date), daily::LEVEL.words());
    Framing { day: Some(day), command: is_late.then_some(Command::Today), ..framing }
}

fn skips_to_today(session: &mut Session, game: &mut Daily) -> Flow<bool> {
    let question = text::daily::before_skipping(game.cost_of_skipping(today()));
    let is_sure = game.is_under_way() && session.console.agrees(question)?;
    if is_sure {
        session.play(game, |game| game.skip_to(today()))?;
    }
    Ok(is_sure)
}
