//! Mastermind with the computer breaking the player's code.

use crate::rules::mastermind::{Clue, Code, Colour, MakerRound, Standing};
use crate::text::{code as said, rules};

use super::console::{Answer, Command, Console, Flow, Offer};
use super::draw::{self, MUTED, paint};
use super::session::Session;

/// The whole game for one code, a plain line a guess.
pub fn print_game(console: &mut Console, code: Code) -> Flow {
    let round = MakerRound::watch(code);
    let mut rows = round.rows().iter().zip(1..);
    rows.try_for_each(|(row, number)| {
        console.print(&format!("{number}  {}  {}", row.guess, said::pegs(row.clue)))
    })
}

pub fn play(session: &mut Session) -> Flow {
    session.banner("Mastermind")?;
    let saved = session
        .keeper
        .maker_round()
        .filter(|round| !matches!(round.standing(), Standing::Solved(_)));
    let mut resumed = saved.cloned();
    loop {
        let mut round = resumed.take().map_or_else(|| begin(session.console), Ok)?;
        if !play_round(session, &mut round)? {
            continue;
        }
        match session.console.confirm_or("Play again?", &[Command::Undo])? {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            // Four black pegs may have been a slip too.
            Err(_) => {
                round.undo();
                resumed = Some(round);
            }
        }
    }
}

fn begin(console: &mut Console) -> Flow<MakerRound> {
    console.say(said::MAKER_INVITATION)?;
    if console.choose("How", &["Watch: enter a code", "Score: keep it in your head"])? == 1 {
        return Ok(MakerRound::default());
    }
    console.print(&format!("\n  Colours  {}\n", draw::pegs(&Colour::ALL)))?;
    loop {
        if let Answer::Text(typed) =
            console.ask("Your code", &Offer { commands: &[], rules: rules::mastermind() })?
        {
            match typed.parse() {
                Ok(code) => return Ok(MakerRound::watch(code)),
                Err(error) => console.say(&said::code_error(error))?,
            }
        }
    }
}

/// True if the code was broken, and false if the player restarted.
fn play_round(session: &mut Session, round: &mut MakerRound) -> Flow<bool> {
    let offer = Offer { commands: &[Command::Undo, Command::Restart], rules: rules::mastermind() };
    let mut shown = None;
    loop {
        if shown.replace(round.clone()).as_ref() != Some(round) {
            session.change(|progress| *progress.maker_round_mut() = Some(round.clone()));
            show(session.console, round)?;
        }
        let standing = round.standing();
        let prompt = match standing {
            Standing::Solved(_) => return Ok(true),
            Standing::Asking(_) => "Black and white",
            Standing::Conflict => "Your code, or :undo",
        };
        let reply = match session.console.ask(prompt, &offer)? {
            Answer::Command(Command::Undo) if round.rows().is_empty() => {
                "There is no clue to take back.".into()
            }
            Answer::Command(Command::Undo) => {
                round.undo();
                continue;
            }
            Answer::Command(_)
                if round.is_under_way() && !session.console.confirm(said::STOP_SCORING)? =>
            {
                continue;
            }
            Answer::Command(_) => {
                session.change(|progress| *progress.maker_round_mut() = None);
                return Ok(false);
            }
            Answer::Text(typed) if standing == Standing::Conflict => {
                typed.parse().map_or_else(said::code_error, |code| said::mistakes(round, code))
            }
            Answer::Text(typed) => match read_clue(&typed).map(|clue| round.score(clue)) {
                None => said::CLUE_FORMAT.into(),
                Some(Err(_)) => said::IMPOSSIBLE_CLUE.into(),
                Some(Ok(())) => continue,
            },
        };
        session.console.say(&reply)?;
    }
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

fn show(console: &mut Console, round: &MakerRound) -> Flow {
    let possible = |index| paint(MUTED, &said::possible(round.possible_before(index)));
    let rows = round.rows().iter().enumerate();
    let mut lines: Vec<String> = rows
        .map(|(index, &row)| format!("{}   {}", draw::row(index, row), possible(index)))
        .collect();
    if let Standing::Asking(guess) = round.standing() {
        lines.push(format!("  {:>2}  {}", lines.len() + 1, draw::code(guess)));
    }
    console.print(&format!("\n{}\n", lines.join("\n")))?;
    console.say(&said::standing(round))?;
    console.say(if round.rows().is_empty() { said::CLUE_FORMAT } else { "" })
}
