//! The prompts of one word round, at any table.

use crate::play::{Progress, Stop, WordTable};
use crate::rules::word::{self, Debrief, Keyboard, Move, Round};
use crate::text::{self as say, chart, rules, sentences, word as said};

use super::console::{Answer, Command, Flow, Offer};
use super::data;
use super::draw::{self, GREEN, MUTED, RED, paint};
use super::session::{Ending, MOVED_ON, Session, today};

/// A table, and what the player is told there besides the word.
pub struct Setting<'a> {
    pub table: WordTable,
    /// The level, the category, or the place in a list.
    pub heading: String,
    /// What there is to go on in Hangman.
    pub clue: &'a str,
    /// The list that the word was dealt from, for hints and the debrief.
    pub words: Vec<&'static str>,
}

/// Plays the round that is laid out at the table.
pub fn play(session: &mut Session, setting: &Setting) -> Flow<Ending> {
    let table = setting.table;
    let mut shown = None;
    while let Some(round) = session.keeper.word_round(table).cloned() {
        if round.outcome().is_some() {
            return finish(session, setting, &round).map(|()| Ending::Finished);
        }
        if shown.replace(round.clone()).is_none_or(|shown| shown.turns() != round.turns()) {
            show(session, setting, &round)?;
        }
        let is_hangman = round.rules().has_word_guess();
        let is_late =
            table == WordTable::Daily && session.keeper.unfinished_daily(today()).is_some();
        let mut commands = vec![Command::Hint, Command::Restart];
        commands.extend((session.keeper.word_stop(table) == Stop::Skip).then_some(Command::Skip));
        commands.extend(is_hangman.then_some(Command::Picture));
        commands.extend(is_late.then_some(Command::Today));
        let own_rules = if is_hangman { rules::hangman() } else { rules::decrypt() };
        let prompt = if round.offers_word_guess() { "Letter, or the whole word" } else { "Letter" };
        let answer = session.console.ask(
            prompt,
            &Offer { commands: &commands, rules: [own_rules, rules::score()].concat() },
        )?;
        if session.change(|progress| progress.word_round(table) != Some(&round)) {
            break;
        }
        match answer {
            Answer::Text(typed) => {
                // Checked again under the lock: the move is for the round on screen and no other.
                let play = |progress: &mut Progress, chosen| {
                    (progress.word_round(table) == Some(&round))
                        .then(|| progress.play_word(table, chosen))
                };
                match round.rules().read(&typed).map_or_else(
                    |refusal| Some(Err(refusal)),
                    |chosen| session.change(|progress| play(progress, chosen)),
                ) {
                    Some(Ok(_)) => {}
                    Some(Err(refusal)) => session.console.say(&said::refusal(refusal))?,
                    None => break,
                }
            }
            Answer::Command(Command::Hint) => hint(session, setting, &round)?,
            Answer::Command(Command::Picture) => {
                session.change(|progress| progress.settings.gentle ^= true);
                shown = None;
            }
            Answer::Command(Command::Today) => {
                let question = said::skip_daily(session.keeper.streak_lost_by_skipping(today()));
                if question.map_or(Ok(true), |question| session.console.confirm(&question))? {
                    session.change(|progress| progress.skip_to_daily(today()));
                    return Ok(Ending::Replaced);
                }
            }
            Answer::Command(_) => {
                if give_up(session, table)? {
                    return Ok(Ending::Replaced);
                }
            }
        }
    }
    session.console.say(MOVED_ON).map(|()| Ending::Replaced)
}

fn hint(session: &mut Session, setting: &Setting, round: &Round) -> Flow {
    let hint = word::hint(round, &setting.words);
    if hint.is_some() {
        session.change(|progress| _ = progress.play_word(setting.table, Move::Hint));
    }
    session.console.say(&hint.map_or_else(|| said::NO_HINT.into(), said::hint))
}

/// Stops the round if the player is sure. False if play goes on.
fn give_up(session: &mut Session, table: WordTable) -> Flow<bool> {
    let is_sure = session.may_stop(session.keeper.word_stop(table))?;
    if is_sure {
        session.change(|progress| progress.stop_word(table));
        if let Some(round) =
            session.keeper.word_round(table).filter(|round| round.outcome().is_some())
        {
            session.console.say(&said::result(round, session.word_streak(table), None))?;
        }
    }
    Ok(is_sure)
}

fn show(session: &mut Session, setting: &Setting, round: &Round) -> Flow {
    let (left, all) = (round.attempts_left(), round.rules().attempts());
    let spaced = |letters: Vec<word::Letter>| {
        letters.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    let wrong = format!("Wrong letters: {}", paint(RED, &spaced(round.misses())));
    let top = format!(
        "{}  {}  {}",
        setting.heading,
        paint(MUTED, "·"),
        draw::score(session.word_streak(setting.table))
    );
    let mut lines = vec![String::new()];
    if round.rules().has_word_guess() {
        let counts = format!("Turns {}   Errors {}", round.turns(), round.misses().len());
        let right = format!("Right letters: {}", paint(GREEN, &spaced(round.hits())));
        let beside =
            [top, String::new(), draw::allowance("Lives", left, all), counts, right, wrong];
        lines.push(draw::picture(session.keeper.settings.gentle, left, all, &beside));
    } else {
        lines.push(format!("  {top}\n  {}   {wrong}", draw::allowance("Attempts", left, all)));
    }
    let nothing_yet = if round.hits().is_empty() && round.outcome().is_none() {
        "   (no letter found yet)"
    } else {
        ""
    };
    lines.push(format!("\n{}{}\n", draw::tiles(&round.tiles()), paint(MUTED, nothing_yet)));
    session.console.print(&lines.join("\n"))?;

    if !setting.clue.is_empty() && setting.table != WordTable::Hangman {
        session.console.say(&format!("Clue: {}", setting.clue))?;
    }
    if round.outcome().is_some() {
        return Ok(());
    }
    if round.rules().keyboard() != Keyboard::LATIN {
        session
            .console
            .say(&format!("Letters: {}", spaced(round.rules().keyboard().rows().concat())))?;
    }
    let news = round.events().pop().map(|event| said::event(round, event)).unwrap_or_default();
    session
        .console
        .say(&sentences(&[&news, if round.offers_word_guess() { said::WORD_OFFER } else { "" }]))
}

fn finish(session: &mut Session, setting: &Setting, round: &Round) -> Flow {
    show(session, setting, round)?;
    let meaning =
        round.rules().level().and_then(|_| word::meaning(data::MEANINGS, round.secret().as_str()));
    session.console.say(&said::result(round, session.word_streak(setting.table), meaning))?;
    if let Some(debrief) = Debrief::of(round, &setting.words) {
        session.console.print(&format!("\n{}", draw::chart(&chart::word_debrief(&debrief))))?;
        session.console.say(&said::solver(&debrief))?;
    }
    match session.keeper.daily_day().filter(|_| setting.table == WordTable::Daily) {
        Some(day) => session.share(|site| say::share::daily(round, day, site)),
        None => session.share(|site| say::share::word(round, setting.clue, site)),
    }
}
