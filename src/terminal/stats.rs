//! Statistics, and moving them between here and a browser.

use std::path::Path;

use crate::play::{Dailies, DailyResult, MAX_SAVE_BYTES, Progress};
use crate::rules::calendar::Day;
use crate::text::{self as say, stats as said};
use crate::web::routes::Route;

use super::console::{Exit, Flow};
use super::draw::{self, GREEN, MUTED, RED, paint};
use super::lists::read_file;
use super::session::{Session, today};
use super::whole_file;

pub fn print(session: &mut Session) -> Flow {
    let sheets = said::sheets(&session.keeper, today());
    if sheets.is_empty() {
        return session.console.say(&format!("{} Run decrypt to play.", said::NOTHING_YET));
    }
    for sheet in sheets {
        let figures = sheet.figures().map(|(label, value)| format!("{label} {value}"));
        session.console.print(&format!(
            "\n  {}\n  {}",
            paint(GREEN, sheet.name),
            figures.join("   ")
        ))?;
        session.console.say(&sheet.by_level())?;
        if !sheet.chart.rows.is_empty() {
            session.console.print(&draw::chart(&sheet.chart))?;
        }
        if sheet.name == Route::Daily.name() {
            for month in [today().month().plus(-1), today().month()] {
                session.console.print(&format!(
                    "\n  {month}\n{}",
                    calendar(session.keeper.dailies(), month.days())
                ))?;
            }
            session.console.print(&paint(MUTED, "  + won   x lost"))?;
        }
    }
    session.console.print("")
}

fn calendar(dailies: &Dailies, days: impl Iterator<Item = Day>) -> String {
    let mut text = paint(MUTED, "  Mo  Tu  We  Th  Fr  Sa  Su");
    for day in days {
        if day.weekday() == 0 || day.of_month() == 1 {
            text += &format!("\n  {}", "    ".repeat(day.weekday()));
        }
        let (style, mark) = match dailies.on(day) {
            Some(DailyResult::Won { .. }) => (GREEN, '+'),
            Some(DailyResult::Lost) => (RED, 'x'),
            None => (MUTED, ' '),
        };
        text += &paint(style, &format!("{:>2}{mark} ", day.of_month()));
    }
    text
}

pub fn export(session: &mut Session, file: Option<&Path>) -> Flow {
    let save = session.keeper.export().ok_or(Exit::Failed(said::NOTHING_TO_EXPORT.into()))?;
    let Some(file) = file else { return session.console.print(&String::from_utf8_lossy(&save)) };
    if file.exists() && !session.console.confirm("That file exists. Write over it?")? {
        return Ok(());
    }
    whole_file::write(file, &save)
        .map_err(|error| Exit::Failed(format!("cannot write {}: {error}", file.display())))?;
    session.console.say("Progress exported.")
}

pub fn import(session: &mut Session, file: &Path, is_sure: bool) -> Flow {
    let theirs = Progress::from_save(&read_file(file, MAX_SAVE_BYTES)?);
    let theirs = theirs.map_err(|error| Exit::Failed(say::save_error(error).into()))?;
    let question = said::import_question(&session.keeper, &theirs, today());
    replace(session, (!is_sure).then_some(&question), theirs, said::IMPORTED)
}

pub fn reset(session: &mut Session, is_sure: bool) -> Flow {
    replace(
        session,
        (!is_sure).then_some(said::RESET_QUESTION),
        Progress::default(),
        said::WAS_RESET,
    )
}

fn replace(session: &mut Session, question: Option<&str>, progress: Progress, done: &str) -> Flow {
    if let Some(question) = question
        && !session.console.confirm(question)?
    {
        return session.console.say("Nothing was changed.");
    }
    session.change(|current| *current = progress);
    if session.keeper.has_unsaved_changes() {
        return Err(Exit::Failed("the save could not be written, so nothing was changed".into()));
    }
    session.console.say(done)
}
