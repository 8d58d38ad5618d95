//! Mastermind with the computer breaking the player's code.

use super::console::{Answer, Command, Console, Flow, Offer};
use super::draw::{self, MUTED, RED, paint};
use super::notes::split_row;
use super::session::Session;
use crate::play::mastermind::{Breaker, Maker};
use crate::rules::mastermind::{
    Board, Clue, Code, Codebreaker, MakerRound, Notes, Row, Standing, Survey,
};
use crate::text::{self, how_to_play, mastermind as said, say};

/// The whole game for one code, a plain line a guess.
pub fn print_game(console: &mut Console, board: Board, code: Code) -> Flow {
    let mut rows = Codebreaker::of(board).rows_against(code).zip(1..);
    rows.try_for_each(|(row, number)| {
        console.print(&format!("{number}  {}  {}", row.guess, said::pegs(row.clue)))
    })
}

pub fn play(session: &mut Session, wanted: Option<Board>) -> Flow {
    session.banner(&say!(mastermind.name))?;
    let mut choices = Breaker::default();
    session.change(&mut choices, |it| it.choose(wanted.unwrap_or(it.board()), it.length()));
    let (mut game, board) = (session.open(Maker::default()), choices.board());
    match game.round().filter(|round| round.board() != board || game.solution().is_some()) {
        Some(round) if round.is_under_way() => {
            let kind = text::board::name(round.board());
            session.console.say(&say!(terminal.open_round_first, kind))?;
        }
        Some(_) => begin(session, &mut game, board)?,
        None => {}
    }
    let mut shown = None;
    loop {
        let Some(round) = game.round().cloned() else {
            begin(session, &mut game, board)?;
            shown = None;
            continue;
        };
        let Some(survey) = game.survey(Codebreaker::of(round.board())) else { continue };
        if shown.replace(game.clone()).as_ref() != Some(&game) {
            show(session.console, &round, &survey)?;
        }
        if game.solution().is_none() {
            let reply = answer(session, &mut game, &round, survey.standing)?;
            session.console.say(&reply.unwrap_or_default())?;
            continue;
        }
        match session.console.confirm_or(&say!(terminal.play_again), &[Command::Undo])? {
            Ok(true) => session.play(&mut game, Maker::clear)?,
            Ok(false) => return Ok(()),
            // Four black pegs may have been a slip too.
            Err(_) => session.play(&mut game, Maker::undo)?,
        };
    }
}

fn begin(session: &mut Session, game: &mut Maker, board: Board) -> Flow {
    let console = &mut *session.console;
    console.say(&say!(mastermind.maker_invitation))?;
    console.say(&text::board::description(board))?;
    let ways = [say!(terminal.by_watching), say!(terminal.by_scoring)];
    if console.choose(&say!(terminal.how), &ways)? == 1 {
        return session.play(game, |game| game.start_scoring(board)).map(drop);
    }
    console.print(&format!("\n{}\n", draw::palette(board, Notes::default())))?;
    let offer = Offer { rules: how_to_play::mastermind(), ..Offer::default() };
    loop {
        if let Answer::Text(typed) = session.console.ask(&say!(terminal.your_code), &offer)? {
            match board.read(&typed) {
                Ok(code) => {
                    let rows = Vec::from_iter(Codebreaker::of(board).rows_against(code));
                    return session.play(game, |game| game.watch(board, &rows)).map(drop);
                }
                Err(misfit) => session.console.say(&said::misfit(board, misfit))?,
            }
        }
    }
}

/// Asks for whatever the codebreaker needs next. Returns anything that is left to say.
fn answer(
    session: &mut Session,
    game: &mut Maker,
    round: &MakerRound,
    standing: Standing,
) -> Flow<Option<String>> {
    let commands = &[Command::Undo, Command::Restart];
    let rules = [how_to_play::mastermind(), vec![say!(terminal.rescore)]].concat();
    let offer = Offer { commands, rules, ..Offer::default() };
    let answer = match standing {
        Standing::Mistaken(_) => {
            match session.console.confirm_or(&say!(terminal.ask_correct), commands)? {
                Ok(true) => return Ok(session.play(game, Maker::correct)?.and(None)),
                Ok(false) => return Ok(session.play(game, |game| game.show(None))?.and(None)),
                Err(command) => Answer::Command(command),
            }
        }
        Standing::Conflict => session.console.ask(&say!(terminal.code_or_undo), &offer)?,
        _ => session.console.ask(&say!(terminal.black_and_white), &offer)?,
    };
    Ok(match answer {
        Answer::Command(Command::Undo) if round.rows().is_empty() => {
            Some(say!(terminal.no_clue_yet))
        }
        Answer::Command(Command::Undo) => session.play(game, Maker::undo)?.and(None),
        Answer::Command(_) => {
            if session.console.agrees(game.is_under_way().then(|| say!(mastermind.ask_stop)))? {
                session.play(game, Maker::clear)?;
            }
            None
        }
        Answer::Text(typed) => {
            session.play(game, |game| act_on(&typed, game, round, standing).err())?.flatten()
        }
    })
}

/// Gives a clue to the guess or to an earlier row, or shows the code. If it cannot, it says why.
fn act_on(
    typed: &str,
    game: &mut Maker,
    round: &MakerRound,
    standing: Standing,
) -> Result<(), String> {
    let (board, (named, typed)) = (round.board(), split_row(round.rows(), typed)?);
    let clue = read_clue(typed).ok_or_else(|| say!(mastermind.clue_format, pegs = board.pegs()));
    let given = match (named, standing) {
        (Some(index), _) => game.rescore(index, clue?),
        (None, Standing::Asking(guess)) => game.score(Row { guess, clue: clue? }),
        (None, _) => {
            game.show(Some(board.read(typed).map_err(|misfit| said::misfit(board, misfit))?));
            Ok(())
        }
    };
    given.map_err(|_| say!(mastermind.impossible_clue))
}

/// Two digits, black first unless the words say otherwise: `21`, `2 1`, `1 white, 2 black`.
fn read_clue(typed: &str) -> Option<Clue> {
    let digits: Vec<u8> = typed
        .chars()
        .filter_map(|character| character.to_digit(10))
        .map(|digit| digit as u8)
        .collect();
    let [first, second] = digits[..] else { return None };
    let is_white_first = typed.to_lowercase().matches(['b', 'w']).next() == Some("w");
    let (black, white) = if is_white_first { (second, first) } else { (first, second) };
    Some(Clue { black, white })
}

fn show(console: &mut Console, round: &MakerRound, survey: &Survey) -> Flow {
    let beside = |index| {
        let style = if survey.doubt_of(index).is_some() { RED } else { MUTED };
        paint(style, &said::beside_row(survey, index))
    };
    let rows = round.rows().iter().enumerate();
    let mut lines: Vec<String> = rows
        .map(|(index, &row)| format!("{}   {}", draw::row(index, row), beside(index)))
        .collect();
    if let Standing::Asking(guess) = survey.standing {
        lines.push(format!("  {:>2}  {}", lines.len() + 1, draw::code(guess)));
    }
    console.print(&format!("\n{}\n", lines.join("\n")))?;
    console.say(&said::standing(survey))?;
    console.say(&match survey.standing {
        Standing::Conflict => say!(terminal.rescore),
        _ if round.rows().is_empty() => say!(mastermind.clue_format, pegs = round.board().pegs()),
        _ => String::new(),
    })
}
