//! Mastermind with the player breaking the code.

use crate::play::{CodeTable, Progress};
use crate::rules::link::PuzzleId;
use crate::rules::mastermind::{BoardSize, Code, Colour, Move, Round};
use crate::text::{self as say, chart, code as said, rules};

use super::console::{Answer, Command, Flow, Offer};
use super::draw;
use super::session::{Ending, MOVED_ON, Session};

pub fn play(session: &mut Session, wanted: Option<BoardSize>) -> Flow {
    introduce(session)?;
    if session.is_seeded() {
        session.change(Progress::clear_code);
    }
    loop {
        let shuffle = session.shuffle();
        session.change(|progress| {
            wanted.inspect(|&board| progress.choose_board(board));
            progress.deal_code(shuffle);
        });
        let ending = play_round(session, CodeTable::Mastermind)?;
        if !session.goes_on(ending)? {
            return Ok(());
        }
    }
}

pub fn play_linked(session: &mut Session, id: PuzzleId) -> Flow {
    introduce(session)?;
    play_round(session, CodeTable::Linked(id)).map(drop)
}

fn introduce(session: &mut Session) -> Flow {
    session.banner("Mastermind")?;
    session.console.say(said::INVITATION)
}

fn play_round(session: &mut Session, table: CodeTable) -> Flow<Ending> {
    let offer = Offer {
        commands: &[Command::Hint, Command::Restart, Command::Warnings],
        rules: [rules::mastermind(), rules::score()].concat(),
    };
    let (mut rows_shown, mut warned_of) = (None, None);
    while let Some(round) = session.keeper.code_round(table).cloned() {
        if rows_shown.replace(round.rows_left()) != Some(round.rows_left()) {
            show(session, table, &round)?;
        }
        if round.outcome().is_some() {
            session.console.say(&said::result(&round, session.keeper.code_streak(table)))?;
            session.console.print(&format!("\n{}", draw::chart(&chart::code_debrief(&round))))?;
            return session.share(|site| say::share::code(&round, site)).map(|()| Ending::Finished);
        }
        let chosen = match session.console.ask("Guess", &offer)? {
            Answer::Text(typed) => {
                checked_guess(session, &round, &typed, &mut warned_of)?.map(Move::Guess)
            }
            Answer::Command(Command::Hint) => Some(Move::Hint),
            Answer::Command(Command::Warnings) => {
                session.change(|progress| progress.settings.aid ^= true);
                session.console.say(if session.keeper.settings.aid {
                    "Warnings are on."
                } else {
                    "Warnings are off."
                })?;
                None
            }
            Answer::Command(_) => {
                session.may_stop(session.keeper.code_stop(table))?.then_some(Move::GiveUp)
            }
        };
        let Some(chosen) = chosen else { continue };
        let was_current = session.change(|progress| {
            let is_current = progress.code_round(table) == Some(&round);
            match chosen {
                _ if !is_current => {}
                Move::GiveUp => progress.stop_code(table),
                _ => _ = progress.play_code(table, chosen),
            }
            is_current
        });
        match chosen {
            _ if !was_current => break,
            Move::Hint => {
                let hint = session.keeper.code_round(table).and_then(Round::hint);
                session.console.say(&hint.map(said::hint).unwrap_or_default())?;
            }
            Move::GiveUp => {
                let lost = session
                    .keeper
                    .code_round(table)
                    .map(|round| said::result(round, session.keeper.code_streak(table)));
                return session.console.say(&lost.unwrap_or_default()).map(|()| Ending::Replaced);
            }
            _ => {}
        }
    }
    session.console.say(MOVED_ON).map(|()| Ending::Replaced)
}

/// The guess to play, unless it is no code or earns its first warning.
fn checked_guess(
    session: &mut Session,
    round: &Round,
    typed: &str,
    warned_of: &mut Option<Code>,
) -> Flow<Option<Code>> {
    let objection = match typed.parse() {
        Err(error) => said::code_error(error),
        Ok(guess) => match round.objection_to(guess) {
            Some(index)
                if session.keeper.settings.aid && warned_of.replace(guess) != Some(guess) =>
            {
                said::contradiction(index)
            }
            _ => return Ok(Some(guess)),
        },
    };
    session.console.say(&objection).map(|()| None)
}

fn show(session: &mut Session, table: CodeTable, round: &Round) -> Flow {
    let rows = draw::allowance("Rows", round.rows_left(), round.board().count());
    let mut lines =
        vec![format!("\n  {}   {rows}\n", draw::score(session.keeper.code_streak(table)))];
    lines.extend(round.rows().into_iter().enumerate().map(|(index, row)| draw::row(index, row)));
    if round.outcome().is_none() {
        let gap = if round.rows().is_empty() { "" } else { "\n" };
        lines.push(format!("{gap}  Colours  {}", draw::pegs(&Colour::ALL)));
    }
    session.console.print(&(lines.join("\n") + "\n"))
}
