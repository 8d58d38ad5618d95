//! Mastermind with the player breaking the code.

use super::console::{Answer, Command, Flow, Offer};
use super::session::{Ending, Session};
use super::{draw, notes};
use crate::play::mastermind::{Breaker, CodeHost, Warner};
use crate::play::record::Streak;
use crate::play::save::Part;
use crate::play::settings::Setting;
use crate::rules::mastermind::{Board, Code, Codebreaker, Hint, Move, Round, Rows, Verdict};
use crate::text::{self, debrief, how_to_play, mastermind as said, say, share};

pub fn play(session: &mut Session, board: Option<Board>, length: Option<Rows>) -> Flow {
    session.banner(&say!(mastermind.name))?;
    let mut game = Breaker::default();
    if session.is_seeded() {
        session.change(&mut game, Breaker::clear);
    }
    loop {
        let shuffle = session.shuffle();
        session.change(&mut game, |game| {
            game.choose(board.unwrap_or(game.board()), length.unwrap_or(game.length()));
            game.deal(shuffle);
        });
        if game.board_in_play() != game.board() {
            let kind = text::board::name(game.board_in_play());
            session.console.say(&say!(terminal.open_round_first, kind))?;
        }
        let ending = play_and_share(session, &mut game)?;
        if !session.goes_on(ending)? {
            return Ok(());
        }
    }
}

/// Plays the round that is laid out, and offers the usual line to share.
pub fn play_and_share(session: &mut Session, host: &mut (impl CodeHost + Part)) -> Flow<Ending> {
    let ending = play_round(session, host)?;
    if let Some(round) = host.round().filter(|_| ending == Ending::Finished) {
        session.share(|name, site| share::code(round, name, site))?;
    }
    Ok(ending)
}

pub fn play_round(session: &mut Session, host: &mut (impl CodeHost + Part)) -> Flow<Ending> {
    let offer = Offer {
        commands: &[Command::Hint, Command::Restart, Command::Warnings],
        rules: [how_to_play::mastermind(), vec![say!(terminal.notes)], how_to_play::score()]
            .concat(),
        ..Offer::default()
    };
    let (mut rows_shown, mut warner) = (None, Warner::default());
    while let Some(round) = host.round().cloned() {
        let is_first_look = rows_shown.is_none();
        if is_first_look && round.outcome().is_none() {
            session.console.say(&said::invitation(round.board()))?;
        }
        if rows_shown.replace(round.rows_left()) != Some(round.rows_left()) {
            show(session, &round, host.streak())?;
        }
        if round.outcome().is_some() {
            session.console.say(&said::result(&round, host.streak()))?;
            let verdict = Verdict::of(&round);
            session.play(host, |host| host.rate(&verdict))?;
            session.console.say(&said::verdict(&verdict))?;
            session.console.print(&format!("\n{}", draw::chart(&debrief::of_code(&verdict))))?;
            return Ok(Ending::Finished);
        }
        if is_first_look {
            session.offer_hints(host.cost_of_hints().unless_paid(round.was_hinted()))?;
        }
        let chosen = match session.console.ask(&say!(game.guess), &offer)? {
            Answer::Text(typed) if notes::is_note(&typed) => {
                notes::cross_out(
                    session,
                    round.board(),
                    round.notes(),
                    &typed,
                    |session, notes| session.play(host, |host| host.take_notes(notes)).map(drop),
                )?;
                None
            }
            Answer::Text(typed) => {
                checked_guess(session, &round, &typed, &mut warner)?.map(Move::Guess)
            }
            Answer::Command(Command::Hint) => Some(Move::Hint),
            Answer::Command(Command::Warnings) => {
                let news = match session.toggle(Setting::WARNINGS) {
                    true => say!(terminal.warnings_on),
                    false => say!(terminal.warnings_off),
                };
                session.console.say(&news).map(|()| None)?
            }
            Answer::Command(_) if session.may_stop(host.cost_of_stopping())? => {
                return give_up(session, host).map(|()| Ending::Replaced);
            }
            Answer::Command(_) => None,
        };
        if let Some(chosen) = chosen {
            let Some(_) = session.play(host, |host| host.play(chosen))? else { break };
            session
                .console
                .say(&host.round().and_then(hint).map(said::hint).unwrap_or_default())?;
        }
    }
    Ok(Ending::Replaced)
}

fn hint(round: &Round) -> Option<Hint> {
    round.hint(Codebreaker::of(round.board()))
}

fn give_up(session: &mut Session, host: &mut (impl CodeHost + Part)) -> Flow {
    let stopped = session.play(host, CodeHost::stop)?;
    let lost = stopped.and(host.round()).map(|round| said::result(round, host.streak()));
    session.console.say(&lost.unwrap_or_default())
}

/// The guess to play, unless it is no code or earns its first warning.
fn checked_guess(
    session: &mut Session,
    round: &Round,
    typed: &str,
    warner: &mut Warner,
) -> Flow<Option<Code>> {
    let warns = session.open(Setting::WARNINGS).is_on;
    let objection = match notes::read_guess(round.board(), &round.rows(), typed) {
        Err(cause) => cause,
        Ok(guess) => match warner.check(round, guess, hint(round)).filter(|_| warns) {
            Some(index) => said::warning(index),
            None => return Ok(Some(guess)),
        },
    };
    session.console.say(&objection).map(|()| None)
}

fn show(session: &mut Session, round: &Round, streak: Option<Streak>) -> Flow {
    let rows = draw::allowance(&say!(mastermind.rows), round.rows_left(), round.length().count());
    let mut lines = vec![format!("\n  {}   {rows}\n", draw::score(streak))];
    lines.extend(round.rows().into_iter().enumerate().map(|(index, row)| draw::row(index, row)));
    if round.outcome().is_none() {
        let gap = if round.rows().is_empty() { "" } else { "\n" };
        lines.push(format!("{gap}{}", draw::palette(round.board(), round.notes())));
    }
    session.console.print(&(lines.join("\n") + "\n"))
}
