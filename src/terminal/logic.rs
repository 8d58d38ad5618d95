//! One code fits.

use super::console::{Answer, Command, Flow, Offer};
use super::session::{Session, today};
use super::{draw, notes};
use crate::play::logic::{Logic, Pick, Solving};
use crate::play::mastermind::Breaker;
use crate::rules::logic::Grade;
use crate::rules::mastermind::Board;
use crate::text::{how_to_play, logic as said, say, sentences};

/// With nothing asked for, it is the day's puzzle or the one that was left.
pub fn play(session: &mut Session, board: Option<Board>, grade: Option<Grade>) -> Flow {
    session.banner(&say!(logic.name))?;
    let is_seeded = session.is_seeded();
    let grade = grade.or((board.is_some() || is_seeded).then_some(Grade::Medium));
    let (mut choices, mut game) = (Breaker::default(), Logic::default());
    session.change(&mut choices, |it| it.choose(board.unwrap_or(it.board()), it.length()));
    session.change(&mut game, |game| {
        game.open(today(), choices.board());
        grade.inspect(|&grade| game.choose(Pick::Graded(grade), today()));
        if is_seeded {
            game.clear();
        }
    });
    loop {
        let order = game.order(choices.board(), session.shuffle());
        if let Some(riddle) = order.and_then(|order| order.drafts().last()) {
            session.play(&mut game, |game| game.lay_out(riddle))?;
        }
        if play_out(session, &mut game)? && !session.console.confirm(&say!(logic.ask_another))? {
            return Ok(());
        }
        session.change(&mut game, |game| {
            game.open(today(), choices.board());
            game.go_on(today());
        });
    }
}

/// Whether it ended with its result on screen, rather than being taken over by another copy.
fn play_out(session: &mut Session, game: &mut Logic) -> Flow<bool> {
    let Some(riddle) = game.solving().map(|it| it.riddle().clone()) else { return Ok(false) };
    let rows = riddle.rows().into_iter().enumerate().map(|(index, row)| draw::row(index, row));
    session.console.print(&format!("\n{}\n", Vec::from_iter(rows).join("\n")))?;
    let rules = [how_to_play::logic(), vec![say!(terminal.notes)]].concat();
    let offer = Offer { commands: &[Command::Restart], rules, ..Offer::default() };
    if let Some(solving) = game.solving().filter(|it| it.is_open()) {
        session.console.print(&format!("{}\n", draw::palette(riddle.board, solving.notes())))?;
    }
    session.console.say(&said::standing(game))?;
    while let Some(solving) = game.solving().filter(|it| *it.riddle() == riddle).cloned() {
        if !solving.is_open() {
            return show_result(session, game, &solving).map(|()| true);
        }
        match session.console.ask(&say!(logic.the_code), &offer)? {
            Answer::Text(typed) if notes::is_note(&typed) => {
                notes::cross_out(
                    session,
                    riddle.board,
                    solving.notes(),
                    &typed,
                    |session, notes| session.play(game, |game| game.take_notes(notes)).map(drop),
                )?;
            }
            Answer::Text(typed) => match notes::read_guess(riddle.board, &riddle.rows(), &typed) {
                Ok(code) => {
                    session.play(game, |game| game.answer(code))?;
                    session.console.say(&said::standing(game))?;
                }
                Err(cause) => session.console.say(&cause)?,
            },
            Answer::Command(_) if session.console.confirm(&say!(game.ask_final))? => {
                session.play(game, Logic::give_up)?;
            }
            Answer::Command(_) => {}
        }
    }
    Ok(false)
}

fn show_result(session: &mut Session, game: &Logic, solving: &Solving) -> Flow {
    session.console.say(&sentences(&[said::headline(solving), said::facts(game, solving)]))?;
    match game.day() {
        Some(_) => session.share(|_, site| said::share(game, site).unwrap_or_default()),
        None => Ok(()),
    }
}
